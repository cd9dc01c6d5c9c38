package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Outcome;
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

    private record Ending(Outcome outcome, int tenthsOfSeconds) {}

    private Ending endingAfterACrashAnd(int... keys) {
        WindowFixture.TestWindow ada = crashedInRush();
        ada.tap(keys);
        int tenths = 0;
        for (; ada.session().isGameOn(); tenths++) {
            fixture.pass(0.1);
        }
        return new Ending(ada.room().game().flatMap(GameView::outcome).orElseThrow(), tenths);
    }

    @Test
    void skippingAndFastForwardReachTheResultThatWatchingDoesSooner() {
        Ending watched = endingAfterACrashAnd();
        Ending forwarded = endingAfterACrashAnd(KeyBindings.FAST_FORWARD);
        Ending skipped = endingAfterACrashAnd(KeyBindings.SKIP);

        assertThat(forwarded.outcome()).isEqualTo(watched.outcome()).isEqualTo(skipped.outcome());
        assertThat(forwarded.tenthsOfSeconds())
                .isGreaterThan(skipped.tenthsOfSeconds())
                .isLessThan(watched.tenthsOfSeconds() / 3);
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
