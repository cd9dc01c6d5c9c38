package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class MatchTest {
    @Test
    void roundsLeadToAChampion() {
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
                .map(line -> line.replaceAll(",\\d+,\\d+,-", ""))
                .containsExactly(
                        "POINTS Ada,2,2,here Bo,1,1,here Cy,0,0,here", "POINTS Ada,4,2,here Bo,2,1,here Cy,0,0,here");
        assertThat(all.latest("MATCH")).isEqualTo("MATCH 4 2 Ada");
        assertThat(all.await("START")).isEqualTo(80);
        assertThat(all.view().match()).isEqualTo(new Notice.Match(4, 0, Optional.empty(), Notice.Match.Stage.OPEN));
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

        assertThat(all.points()).isEqualTo("POINTS Bo,2,2,here Ada,0,0,here Cy,0,0,here");
    }

    private static void circleIntoOwnWall(TestLineClient client, String name) {
        client.must("USER Ada JETWALL on", "USER " + name + " GO faster").await("FRAME");
        String turn = "USER " + name + " TURN clockwise";
        client.must(turn, turn, turn).await("DEREZ");
    }
}
