package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class StartTimerTest {
    private static final int INTERMISSION = 100;

    /** Nobody sets off unasked, and the bots never decide, so they ride until they are taken out. */
    private static TestServer server(int intermissionFrames, int frameLimit) {
        return new TestServer(new Schedule(4, new Timing(0, frameLimit), intermissionFrames), 1, decision -> {});
    }

    /** Ada hosts, and she and Bo have crashed in a game with two bots. */
    private static TestLineClient leaveTheBotsRiding(TestServer test) {
        TestLineClient ada = new TestLineClient(test);
        TestLineClient bo = new TestLineClient(test).must("ENTER " + ada.create("4"), "RIDE Bo any");
        ada.must("SET match 3", "RIDE Ada any", "SET bots 2 easy").await("FRAME");
        crash(bo, "Bo");
        crash(ada, "Ada");
        return ada;
    }

    private static void crash(TestLineClient client, String name) {
        String turn = "USER " + name + " TURN clockwise";
        client.must("USER " + name + " GO faster").await("FRAME");
        client.must(turn, turn, turn).await("DEREZ");
    }

    @Test
    void botsRideOnWhileNobodyIsReady() {
        TestServer test = server(INTERMISSION, 0);
        TestLineClient ada = leaveTheBotsRiding(test);

        test.tick(5 * INTERMISSION);

        assertThat(ada.heard("OVER")).isEmpty();
        assertThat(ada.view().next().framesLeft()).isEmpty();
    }

    @Test
    void oneReadyPersonStartsATimerOnTheBots() {
        TestLineClient ada = leaveTheBotsRiding(server(INTERMISSION, 0));

        ada.must("SET match 0", "READY").await("NEXT");
        int promised = ada.view().next().framesLeft().orElseThrow();

        assertThat(promised).isEqualTo(240);
        assertThat(ada.await("START")).isBetween(INTERMISSION, promised);
    }

    @Test
    void aGameThatIsBroadcastKeepsItsPaceAndIsCutShortWithNoTie() {
        TestServer test = server(INTERMISSION, 0);
        test.server.setMatch(9);
        test.server.setPlayers(4);
        TestLineClient ada = TestLineClient.riding(test, "Ada").must("BOTS easy");
        ada.await("FRAME");
        crash(ada, "Ada");
        int datagrams = test.broadcasts.size();

        int frames = ada.must("BOTS easy").await("OVER");

        assertThat(test.broadcasts.size() - datagrams).isLessThanOrEqualTo(frames / 2 + 1);
        assertThat(ada.view().scores()).extracting(MatchScore::total).containsExactly(3, 2, 1, 0);
    }

    @Test
    void theTimerHoldsIfTheBotsGameEndsFirst() {
        TestLineClient ada = leaveTheBotsRiding(server(INTERMISSION, 90));

        ada.must("READY").await("NEXT");
        int promised = ada.view().next().framesLeft().orElseThrow();

        assertThat(ada.await("START")).isLessThanOrEqualTo(promised);
    }

    @Test
    void startingTheNextRoundIsNotStartingAnotherMatch() {
        TestLineClient ada = leaveTheBotsRiding(server(INTERMISSION, 0));

        // With one bot gone, the other wins the round and the match before it can be taken out.
        ada.must("KICK Sprout", "BEGIN").await("OVER");

        assertThat(ada.view().match().champion()).isPresent();
        assertThat(ada.await("START")).isEqualTo(2 * INTERMISSION);
    }

    @Test
    void aChampionIsShownEvenWithNoIntermission() {
        TestServer test = server(0, 10);
        TestLineClient all = new TestLineClient(test);
        all.create("3");
        all.must("SET match 1", "RIDE Ada any", "RIDE Bo any", "RIDE Cy any").await("FRAME");

        all.must("USER Bo GO faster").await("OVER");

        assertThat(all.latest("MATCH")).isEqualTo("MATCH 1 1 Bo");
        assertThat(all.await("START")).isEqualTo(40);
    }
}
