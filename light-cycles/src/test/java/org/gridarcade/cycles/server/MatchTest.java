package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static final Name ADA = Name.of("Ada");

    private final Match match = new Match();
    private final Entrant ada = entrant("Ada");
    private final Entrant bo = entrant("Bo");

    private static Entrant entrant(String name) {
        return new Entrant(new Rider(Name.of(name), Colour.of("red")));
    }

    private void play(Map<Entrant, Integer> outlasted) {
        match.roundStarted();
        match.roundEnded(outlasted, entrant -> true);
    }

    @Test
    void aSharedLeadPlaysOnPastTheTarget() {
        match.setTarget(2);
        play(Map.of(ada, 2, bo, 1));
        assertThat(match.champion()).contains(ADA);

        play(Map.of(ada, 2, bo, 2));
        assertThat(match.champion()).isEmpty();
        play(Map.of(ada, 0, bo, 1));

        assertThat(match.notice().text()).isEqualTo("MATCH 2 2 Bo");
        assertThat(match.rows()).containsExactly(new Match.Row(bo, 3, 1), new Match.Row(ada, 2, 0));
    }

    @Test
    void onlyAnotherTargetBeginsAnotherMatch() {
        match.setTarget(5);
        play(Map.of(ada, 1));
        match.setTarget(5);
        assertThat(match.rows()).hasSize(1);

        match.setTarget(0);
        play(Map.of(ada, 1));
        assertThat(match.rows()).isEmpty();
    }

    @Test
    void theTableHasAtMostTwoHundredRows() {
        match.setTarget(999);
        IntStream.range(0, 300).forEach(i -> play(Map.of(entrant("R" + i), 1)));

        assertThat(match.rows()).hasSize(200);
    }

    @Test
    void roundsLeadToAChampionAndEachWinnerGoesOnTheLeaderBoard() {
        TestServer test = new TestServer(new Schedule(4, Timing.STANDARD, 40), 1);
        test.server.setPlayers(3);
        test.server.setMatch(4);
        TestLineClient all = new TestLineClient(test).must("RIDE Ada any", "RIDE Bo any", "RIDE Cy any");
        for (int round = 0; round < 2; round++) {
            all.await("FRAME");
            for (String loser : List.of("Cy", "Bo")) {
                circleIntoOwnWall(all, loser);
            }
        }

        assertThat(all.heard("POINTS"))
                .containsExactly(
                        "POINTS Ada,2,2,here Bo,1,1,here Cy,0,0,here", "POINTS Ada,4,2,here Bo,2,1,here Cy,0,0,here");
        assertThat(all.latest("MATCH")).isEqualTo("MATCH 4 2 Ada");
        assertThat(test.wins).map(Score::name).containsExactly(ADA, ADA);
        assertThat(all.await("START")).isEqualTo(80);
        assertThat(all.view().match()).isEqualTo(new Notice.Match(4, 0, Optional.empty()));
        assertThat(all.view().scores()).isEmpty();
    }

    @Test
    void beingReadyForAnotherRoundIsNotBeingReadyForAnotherMatch() {
        TestServer test = new TestServer(new Schedule(4, new Timing(0, 10), 200), 1);
        TestLineClient all = new TestLineClient(test);
        all.create("3");
        all.must("SET match 1", "RIDE Ada any", "RIDE Bo any", "RIDE Cy any").await("FRAME");
        all.must("USER Bo GO faster", "READY").await("OVER");

        test.tick(100);
        assertThat(all.heard("START")).hasSize(1);
        assertThat(all.must("READY").await("START")).isLessThan(5);
    }

    @Test
    void aWinnerOnTimeHasOutlastedTheOtherSurvivors() {
        TestServer test = new TestServer(new Schedule(4, new Timing(0, 10), 40), 1);
        TestLineClient all = new TestLineClient(test);
        all.create("3");
        all.must("RIDE Ada any", "RIDE Bo any", "RIDE Cy any").await("FRAME");

        all.must("USER Bo GO faster").await("OVER");

        assertThat(all.latest("POINTS")).isEqualTo("POINTS Bo,2,2,here Ada,0,0,here Cy,0,0,here");
    }

    private static void circleIntoOwnWall(TestLineClient client, String name) {
        client.must("USER Ada JETWALL on", "USER " + name + " GO faster").await("FRAME");
        String turn = "USER " + name + " TURN clockwise";
        client.must(turn, turn, turn).await("DEREZ");
    }
}
