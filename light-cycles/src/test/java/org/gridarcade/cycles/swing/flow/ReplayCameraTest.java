package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.playback.Replays.ADA;
import static org.gridarcade.cycles.playback.Replays.BO;
import static org.gridarcade.cycles.playback.Replays.CY;
import static org.gridarcade.cycles.playback.Replays.DI;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.playback.Replays;
import org.gridarcade.cycles.playback.Zoom;
import org.gridarcade.cycles.rules.Grid;
import org.junit.jupiter.api.Test;

class ReplayCameraTest {
    private long now;
    private final ReplayPlayer player = new ReplayPlayer(Replays.withFourDerezzes(), () -> now);

    private record Stop(double frame, int rider) {}

    private Stop press(int key) {
        player.press(key);
        return new Stop(player.time(), player.camera().followed().orElseThrow());
    }

    private List<Stop> press(int key, int times) {
        return Stream.generate(() -> press(key)).limit(times).toList();
    }

    @Test
    void theKeysVisitEveryDerezInTurnAndStopAtTheEnds() {
        assertThat(press(KeyEvent.VK_PAGE_DOWN, 5))
                .containsExactly(
                        new Stop(11, ADA), new Stop(21, BO), new Stop(21, CY), new Stop(30, DI), new Stop(30, DI));
        assertThat(press(KeyEvent.VK_PAGE_UP, 4))
                .containsExactly(new Stop(21, CY), new Stop(21, BO), new Stop(11, ADA), new Stop(11, ADA));
        assertThat(player.isPlaying()).isFalse();
    }

    @Test
    void fromTheEndThePreviousDerezIsTheOneThatEndedTheGame() {
        player.press(KeyEvent.VK_END);

        assertThat(press(KeyEvent.VK_OPEN_BRACKET)).isEqualTo(new Stop(30, DI));
    }

    @Test
    void steppingBackKeepsTheRiderAndTheZoomAndTheNextDerezIsTheSameOne() {
        press(KeyEvent.VK_PAGE_DOWN);
        press(KeyEvent.VK_Z);

        assertThat(press(KeyEvent.VK_COMMA, 2)).endsWith(new Stop(9, ADA));
        assertThat(player.camera().zoom()).isEqualTo(Zoom.CLOSE);
        assertThat(press(KeyEvent.VK_CLOSE_BRACKET)).isEqualTo(new Stop(11, ADA));
    }

    @Test
    void zoomingInOnNobodyTakesTheNearestDerezAndStopsAtEitherEnd() {
        player.seek(28);

        assertThat(press(KeyEvent.VK_PLUS, 9)).containsOnly(new Stop(28, DI));
        assertThat(player.camera().zoom()).isEqualTo(Zoom.CLOSEST);
        press(KeyEvent.VK_MINUS, 9);
        assertThat(player.camera().isCloseUp()).isFalse();
    }

    @Test
    void theNextRiderAfterTheLastIsTheFirst() {
        assertThat(press(KeyEvent.VK_N, 6)).extracting(Stop::rider).containsExactly(0, 1, 2, 3, 4, 0);
    }

    @Test
    void aPauseIsOnAWholeFrame() {
        now += 7 * Grid.FRAME_NANOS / 2;
        player.press(KeyEvent.VK_SPACE);

        assertThat(player.scene(60).time()).isEqualTo(3);
    }
}
