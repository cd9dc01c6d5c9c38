package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import org.gridarcade.cycles.swing.keys.Bindings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReplayPlayerTest {
    private final WindowFixture evening = new WindowFixture(3);
    private final WindowFixture.Player ada = evening.open();
    private final WindowFixture.Player late = evening.open();

    @BeforeEach
    void playAGame() {
        ada.join("Ada");
        evening.seat("Bo", "Cy");
        evening.pass(4);
        ada.tap(KeyEvent.VK_E);
        late.join("Di");
        evening.pass(12);
        evening.derez("Bo", "Cy");
    }

    private ReplayPlayer watch() {
        ada.keyboard.press(Bindings.REPLAY);
        return ada.flow.viewing().orElseThrow();
    }

    @Test
    void theResultOffersTheGameJustPlayedAndEscapeReturnsToIt() {
        ReplayPlayer viewing = watch();
        ada.tap(KeyEvent.VK_END);
        assertThat(viewing.scene(20).game().outcome())
                .isPresent()
                .isEqualTo(ada.visit().room().game().orElseThrow().outcome());
        assertThat(viewing.ending().orElseThrow()).startsWith("Ada wins");
        ada.tap(Bindings.LEAVE);
        assertThat(ada.flow.screen()).isEqualTo(Navigator.Screen.RESULT);
    }

    @Test
    void aGameJoinedHalfWayIsNotOffered() {
        late.tap(Bindings.REPLAY);
        assertThat(late.flow.screen()).isEqualTo(Navigator.Screen.RESULT);
    }

    @Test
    void theKeysPauseSeekStepAndChangeTheSpeed() {
        ReplayPlayer viewing = watch();
        ada.tap(
                KeyEvent.VK_SPACE,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_LEFT,
                KeyEvent.VK_PERIOD,
                KeyEvent.VK_PERIOD,
                KeyEvent.VK_COMMA);
        assertThat(viewing.scene(20).game().frame()).isEqualTo(101);
        ada.tap(KeyEvent.VK_UP, KeyEvent.VK_SPACE);
        assertThat(viewing.time()).isEqualTo(101 + 2 * 6);
    }

    @Test
    void aGameIsSavedOnceHoweverOftenThatIsAskedFor() {
        ada.flow.saveReplay();
        ada.flow.saveReplay();
        evening.pass(0.1);
        assertThat(evening.shelf).hasSize(1);
        assertThat(ada.visit().recording().flatMap(Recording::note)).contains("Saved as game.replay");
    }
}
