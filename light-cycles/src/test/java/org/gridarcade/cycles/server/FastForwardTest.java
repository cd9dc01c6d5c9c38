package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class FastForwardTest {
    private static final Schedule SCHEDULE = new Schedule(4, new Timing(1, 600), 400);

    private final Deque<Runnable> decisions = new ArrayDeque<>();
    private final TestServer test = new TestServer(SCHEDULE, 1, decisions::add);

    /** Ada, as the host of the main room, riding against three bots. */
    private static TestLineClient startGame(TestServer test) {
        test.server.setHostKey("key");
        test.server.setPlayers(4);
        TestLineClient ada = new TestLineClient(test).must("HOST key", "RIDE Ada any", "SET bots 3 normal", "BEGIN");
        ada.await("FRAME");
        return ada;
    }

    private static TestLineClient outOfTheGame(TestServer test) {
        TestLineClient ada = startGame(test);
        test.server.room().retire(Name.of("Ada"));
        ada.await("DEREZ");
        return ada;
    }

    /** A room without the classic broadcast, in which bots that are sealed apart ride to their true end. */
    private static TestLineClient outOfAPrivateGame() {
        TestLineClient ada = new TestLineClient(new TestServer(SCHEDULE, 1))
                .must("CREATE 4 private", "RIDE Ada any", "SET bots 3 normal", "BEGIN");
        ada.await("FRAME");
        ada.must("KICK Ada").await("DEREZ");
        return ada;
    }

    private void letBotsDecide() {
        while (!decisions.isEmpty()) {
            decisions.remove().run();
        }
    }

    @Test
    void aSkippedGameHasTheFramesAndResultThatItWouldHaveHad() {
        TestLineClient patient = outOfAPrivateGame();
        patient.await("OVER");
        int frames = patient.heard("FRAME").size();
        TestLineClient impatient = outOfAPrivateGame().must("SKIP");

        assertThat(impatient.await("OVER")).isLessThanOrEqualTo(frames / FastForward.SKIPPING_RATE + 1);
        for (String keyword : List.of("FRAME", "DEREZ", "OVER")) {
            assertThat(impatient.heard(keyword)).isEqualTo(patient.heard(keyword));
        }
    }

    @Test
    void framesWaitForSlowBotsAndGoOnWhenTheyHaveDecided() {
        TestLineClient ada = outOfTheGame(test).must("SKIP");
        int frames = ada.heard("FRAME").size();
        test.tick(10);
        assertThat(ada.heard("FRAME")).hasSize(frames);

        letBotsDecide();
        playAhead();
        letBotsDecide();
        assertThat(ada.heard("FRAME")).hasSizeGreaterThan(frames + FastForward.SKIPPING_RATE / 2);
    }

    private void playAhead() {
        test.server.playAhead(this::playAhead);
    }

    @Test
    void forwardLastsUntilSomeoneComesIn() {
        TestServer quick = new TestServer(SCHEDULE, 1);
        TestLineClient ada = outOfTheGame(quick).must("FORWARD");
        int frames = ada.heard("FRAME").size();
        quick.tick(4);
        assertThat(ada.heard("FRAME")).hasSize(frames + 4 * FastForward.WATCHING_RATE);

        new TestLineClient(quick);
        quick.tick(4);
        assertThat(ada.heard("FRAME")).hasSize(frames + 4 * FastForward.WATCHING_RATE + 4);
        assertThat(ada.ask("SKIP")).isEqualTo("FAILED not-allowed others may be watching this game");
    }

    @Test
    void itIsRefusedOutsideAGameAndWhileAPersonRides() {
        TestLineClient early = new TestLineClient(new TestServer(SCHEDULE, 1));
        assertThat(early.ask("FORWARD")).isEqualTo("FAILED not-allowed no game is being played");
        assertThat(startGame(test).ask("SKIP")).isEqualTo("FAILED not-allowed people are still riding");
    }

    @Test
    void aConsoleServersMainRoomKeepsItsPaceForClassicListeners() {
        test.server.setPlayers(3);
        test.server.setBots(3, Level.EASY);
        TestLineClient watcher = new TestLineClient(test);
        watcher.await("FRAME");

        assertThat(watcher.ask("SKIP")).isEqualTo("FAILED not-allowed others may be watching this game");
    }
}
