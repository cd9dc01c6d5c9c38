package org.gridarcade.cycles.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.playback.Replays;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.junit.jupiter.api.Test;

class ReplayPanelTest {
    private final Playback playback = new Playback(Replays.withFourDerezzes());

    @Test
    void aRidersReadingsAreThoseOfTheFrameOrOfTheirDerez() {
        GameView game = playback.at(15).game();

        assertThat(ReplayPanel.readings(game.cycle(Replays.DI)))
                .containsExactly("505, 515", "north", "speed 1", "wall on");
        assertThat(ReplayPanel.readings(game.cycle(Replays.ADA))).startsWith("0, 100", "west");
        assertThat(ReplayPanel.readings(new CycleState(0, 7, 8, Heading.EAST, 10, false)))
                .endsWith("speed 10", "wall off");
    }

    @Test
    void aClickFindsItsRowThoughADerezMakesARowTaller() {
        Point click = new Point(50, 100);

        assertThat(ReplayPanel.riderAt(playback.at(10).game(), click)).hasValue(Replays.BO);
        assertThat(ReplayPanel.riderAt(playback.at(11).game(), click)).hasValue(Replays.ADA);
        assertThat(ReplayPanel.riderAt(playback.at(11).game(), new Point(-50, 100)))
                .isEmpty();
    }
}
