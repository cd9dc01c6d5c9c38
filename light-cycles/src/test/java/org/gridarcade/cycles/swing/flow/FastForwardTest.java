package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;

class FastForwardTest {
    private final WindowFixture fixture = new WindowFixture(0);

    private WindowFixture.TestWindow crashedInRush() {
        WindowFixture.TestWindow ada = fixture.open();
        ada.navigator.preferences().setRules(RuleSet.RUSH);
        ada.navigator.play(WindowFixture.typed("Ada"));
        fixture.pass(0.3);
        assertThat(ada.navigator.may(Action.FORWARD)).isFalse();
        ada.crash();
        return ada;
    }

    private static GameView game(WindowFixture.TestWindow window) {
        return window.session().room().game().orElseThrow();
    }

    @Test
    void skippingAndFastForwardReachTheResultThatWatchingDoesSooner() {
        WindowFixture.TestWindow watches = crashedInRush();
        WindowFixture.TestWindow forwards = crashedInRush();
        WindowFixture.TestWindow skips = crashedInRush();
        int frame = game(forwards).frame();

        forwards.tap(KeyBindings.FAST_FORWARD);
        assertThat(game(forwards).frame() - frame).isGreaterThan(12);
        skips.tap(KeyBindings.SKIP);
        assertThat(game(skips).frame()).isGreaterThan(game(forwards).frame() - frame);
        while (watches.session().isGameOn()) {
            fixture.pass(1);
        }

        assertThat(game(skips).outcome()).isEqualTo(game(watches).outcome());
        assertThat(game(forwards).outcome()).isEqualTo(game(watches).outcome());
    }

    @Test
    void itIsOfferedOnlineOnlyWhileNobodyElseIsThere() {
        WindowFixture.TestWindow ada = fixture.open().host(4, "Ada");
        ada.ask("SET bots 3 easy");
        ada.tap(KeyBindings.START_NOW);
        ada.crash();
        assertThat(ada.navigator.may(Action.FORWARD)).isTrue();

        fixture.open().join("Bo");

        assertThat(ada.navigator.may(Action.FORWARD)).isFalse();
    }
}
