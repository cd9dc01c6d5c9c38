package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;

class GameResultTest {
    private static final Name ADA = Name.of("Ada");
    private static final Name BO = Name.of("Bo");

    private static GameResult result(WindowFixture.TestWindow window) {
        return GameResult.of(window.session()).orElseThrow();
    }

    @Test
    void aMatchShowsGainsAndFatesThenAChampionAndOneKeyBeginsAnother() {
        WindowFixture fixture = new WindowFixture(0);
        WindowFixture.TestWindow ada = fixture.open().host(2, "Ada");
        ada.ask("SET match 2");
        WindowFixture.TestWindow bo = fixture.open().join("Bo");

        bo.crash();
        assertThat(result(bo).rows())
                .containsExactly(
                        new GameResult.Row(ADA, false, false, "last one riding"),
                        new GameResult.Row(BO, true, false, "hit their own wall"));
        assertThat(result(bo).match().scoreOf(ADA))
                .isEqualTo(new MatchScore(ADA, 1, 1, MatchScore.Presence.HERE, 1, 1, OptionalInt.empty()));
        assertThat(result(bo).match().outlook()).isEqualTo("Ada needs 1 more");

        List.of(ada, bo).forEach(window -> window.tap(KeyBindings.RIDE));
        bo.crash();
        assertThat(Captions.title(bo.navigator)).isEqualTo("Light Cycles - Champion: Ada");
        assertThat(bo.navigator.rideAction()).contains(RideAction.ANOTHER_MATCH);
        assertThat(Captions.lobby(bo.session())).matches("Next match in \\d+ s");

        List.of(ada, bo).forEach(window -> window.tap(KeyBindings.RIDE));
        fixture.pass(1.5);
        assertThat(bo.session().isRiding()).isTrue();
        assertThat(MatchTable.of(bo.room()).scoreOf(ADA).total()).isZero();
    }

    @Test
    void aGameThatTheClockEndsSaysSoAndWhatDecided() {
        WindowFixture fixture = new WindowFixture(0, new Timing(0, 40));
        WindowFixture.TestWindow pair = fixture.open().host(2, "Ada", "Bo");
        fixture.pass(5);
        assertThat(result(pair).headline()).isEqualTo("A draw");
        assertThat(result(pair).detail()).isEqualTo("Time ran out: the longest walls are equal");

        pair.tap(KeyBindings.RIDE, KeyEvent.VK_UP);
        fixture.pass(5);

        assertThat(result(pair).headline()).isEqualTo("Bo wins");
        assertThat(result(pair).detail()).isEqualTo("Time ran out: the longest wall won");
        pair.tap(KeyBindings.REPLAY);
        fixture.pass(3);
        assertThat(pair.navigator.replayPlayer().flatMap(ReplayPlayer::ending).orElseThrow())
                .startsWith("Time ran out. Bo wins");
    }

    @Test
    void aTieAtTheTargetPlaysOn() {
        List<MatchScore> level = List.of(
                new MatchScore(ADA, 3, 1, MatchScore.Presence.HERE, 2, 1, OptionalInt.empty()),
                new MatchScore(BO, 3, 0, MatchScore.Presence.HERE, 2, 1, OptionalInt.empty()));

        assertThat(new MatchTable(3, 4, Optional.empty(), level, Notice.Match.Stage.OPEN).outlook())
                .isEqualTo("A tie at the top plays on");
        assertThat(new MatchTable(5, 4, Optional.empty(), level, Notice.Match.Stage.OPEN).outlook())
                .isEqualTo("The leaders need 2 more");
    }
}
