package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What bots of another level do to a running match. They never steer here, so Ada wins each game on time. */
class BotLevelTest {
    private final TestServer test = new TestServer(new Schedule(4, new Timing(0, 10), 40), 1, decision -> {});
    private final TestLineClient ada = new TestLineClient(test);

    @BeforeEach
    void openTheMainRoom() {
        test.server.setPlayers(3);
        test.server.setMatch(10);
    }

    private void adaWinsAfter(String... requests) {
        ada.must(requests).await("FRAME");
        ada.must("USER Ada GO faster").await("OVER");
    }

    @Test
    void aHostAloneWhoSetsAnotherLevelBeginsAnotherMatch() {
        ada.create("3 private");
        adaWinsAfter("SET match 10", "RIDE Ada any", "SET bots 2 easy");
        adaWinsAfter("SET bots 2 normal");

        assertThat(ada.points()).isEqualTo("POINTS Ada,2,2,here Gecko,0,0,bot Flamingo,0,0,bot");
    }

    @Test
    void aLevelThatIsSetAndTakenBackCostsNothing() {
        ada.create("3 private");
        adaWinsAfter("SET match 10", "RIDE Ada any", "SET bots 2 easy");
        adaWinsAfter("SET bots 2 normal", "SET bots 2 easy");

        assertThat(ada.points()).isEqualTo("POINTS Ada,4,2,here Sprout,0,0,bot Blossom,0,0,bot");
    }

    @Test
    void someoneAloneWhoVotesForAnotherLevelBeginsAnotherMatch() {
        adaWinsAfter("RIDE Ada any", "BOTS easy");
        adaWinsAfter("BOTS easy");
        assertThat(ada.points()).startsWith("POINTS Ada,4,");

        adaWinsAfter("BOTS normal");

        assertThat(ada.points()).isEqualTo("POINTS Ada,2,2,here Gecko,0,0,bot Flamingo,0,0,bot");
    }

    @Test
    void aLatecomersVoteChangesTheBotsAndWipesNobodysPoints() {
        adaWinsAfter("RIDE Ada any", "BOTS normal");
        TestLineClient.riding(test, "Late").must("BOTS easy");
        adaWinsAfter("BOTS normal");

        assertThat(ada.points()).isEqualTo("POINTS Ada,4,2,here Late,0,0,here Sprout,0,0,bot");
    }

    @Test
    void classicClientsAtOneAddressAreNotOnePlayerAlone() {
        ada.must("USE line");
        for (Level level : List.of(Level.EASY, Level.HARD)) {
            test.server.setBots(1, level);
            test.seat("Bo", "Cy");
            test.tickUntil("PLAYING");
            test.ask("USER Bo GO faster");
            test.tickUntil("GAME OVER");
            test.tickUntil("WAITING");
        }

        assertThat(ada.points()).startsWith("POINTS Bo,4,");
    }

    @Test
    void norDoesItWhileThoseWithPointsAreOutOfLine() {
        adaWinsAfter("RIDE Ada any", "BOTS normal");
        ada.must("LEAVE");

        TestLineClient.riding(test, "Late").must("BOTS easy");
        ada.await("START");

        assertThat(ada.points()).isEqualTo("POINTS Ada,2,2,away");
    }
}
