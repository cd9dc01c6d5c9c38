package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReplayPlayerTest {
    private final WindowFixture fixture = new WindowFixture(3);
    private final WindowFixture.TestWindow ada = fixture.open();
    private final WindowFixture.TestWindow late = fixture.open();

    @BeforeEach
    void playAGame() {
        ada.navigator.preferences().setCruisingSpeed(1);
        ada.join("Ada");
        fixture.seat("Bo", "Cy");
        fixture.pass(4);
        ada.tap(KeyEvent.VK_E);
        late.join("Di");
        fixture.pass(12);
        fixture.derez("Bo", "Cy");
    }

    private ReplayPlayer watch() {
        ada.keyHandler.press(KeyBindings.REPLAY);
        return ada.navigator.replayPlayer().orElseThrow();
    }

    @Test
    void theResultOffersTheGameJustPlayedAndEscapeReturnsToIt() {
        ReplayPlayer replayPlayer = watch();
        ada.tap(KeyEvent.VK_END);
        assertThat(replayPlayer.scene(20).game().outcome())
                .isPresent()
                .isEqualTo(ada.session().room().game().orElseThrow().outcome());
        assertThat(replayPlayer.ending().orElseThrow()).startsWith("Ada wins");
        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.RESULT);
    }

    @Test
    void aGameJoinedHalfWayIsNotOffered() {
        late.tap(KeyBindings.REPLAY);
        assertThat(late.navigator.screen()).isEqualTo(Navigator.Screen.RESULT);
    }

    @Test
    void theKeysPauseSeekStepAndChangeTheSpeed() {
        ReplayPlayer replayPlayer = watch();
        ada.tap(
                KeyEvent.VK_SPACE,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_LEFT,
                KeyEvent.VK_PERIOD,
                KeyEvent.VK_PERIOD,
                KeyEvent.VK_COMMA);
        assertThat(replayPlayer.scene(20).game().frame()).isEqualTo(101);
        ada.tap(KeyEvent.VK_UP, KeyEvent.VK_SPACE);
        assertThat(replayPlayer.time()).isEqualTo(101 + 2 * 6);
    }

    @Test
    void aGameIsSavedOnceHoweverOftenThatIsAskedFor() {
        ada.navigator.saveReplay();
        ada.navigator.saveReplay();
        fixture.pass(0.1);
        assertThat(fixture.savedReplays).hasSize(1);
        assertThat(ada.session().recording().flatMap(Recording::note)).contains("Saved as game.replay");
    }
}
