package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static final Name ADA = Name.of("Ada");
    private static final Name BO = Name.of("Bo");

    private final Match match = new Match(new ChangeFlag());

    @Test
    void aSharedLeadPlaysOnPastTheTarget() {
        match.setTarget(2);
        match.addRound(Map.of(ADA, 2, BO, 1));
        assertThat(match.champion()).contains(ADA);
        match.roundStarting();
        match.addRound(Map.of(ADA, 2, BO, 2));
        assertThat(match.champion()).isEmpty();

        match.roundStarting();
        match.addRound(Map.of(ADA, 0, BO, 1));

        assertThat(match.notices()).map(Notice::text).containsExactly("MATCH 2 2 Bo", "POINTS Bo,3,1 Ada,2,0");
    }

    @Test
    void onlyAnotherTargetBeginsAnotherMatch() {
        match.setTarget(5);
        match.addRound(Map.of(ADA, 1));
        match.setTarget(5);
        assertThat(match.scores()).hasSize(1);

        match.setTarget(0);
        match.addRound(Map.of(ADA, 1));

        assertThat(match.notices()).map(Notice::text).containsExactly("MATCH 0 0 -");
    }

    @Test
    void aLongTableIsSentInLinesThatFitADatagram() {
        match.setTarget(999);
        IntStream.range(100, 400).forEach(i -> match.addRound(Map.of(Name.of("é".repeat(13) + i), 998)));
        RoomView view = new RoomView();

        for (Notice notice : match.notices()) {
            assertThat(Protocol.bytes(notice.text())).isLessThan(1100);
            view.apply(Notice.parse(notice.text()).orElseThrow());
        }

        assertThat(view.scores()).hasSize(200).isEqualTo(match.scores());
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

        assertThat(all.heard("POINTS")).containsExactly("POINTS Ada,2,2 Bo,1,1 Cy,0,0", "POINTS Ada,4,2 Bo,2,1 Cy,0,0");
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

        assertThat(all.latest("POINTS")).isEqualTo("POINTS Bo,2,2 Ada,0,0 Cy,0,0");
    }

    private static void circleIntoOwnWall(TestLineClient client, String name) {
        client.must("USER Ada JETWALL on", "USER " + name + " GO faster").await("FRAME");
        String turn = "USER " + name + " TURN clockwise";
        client.must(turn, turn, turn).await("DEREZ");
    }
}
