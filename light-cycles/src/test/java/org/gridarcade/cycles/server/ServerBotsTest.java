package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ServerBotsTest {
    private static final Schedule SHORT = new Schedule(4, new Timing(60, 200), 4);

    private static TestServer withBots(int players, int bots) {
        TestServer test = new TestServer(SHORT, 9);
        test.server.setBots(bots, Level.NORMAL);
        test.server.setPlayers(players);
        return test;
    }

    @Test
    void botsPlayGameAfterGameAlikeForASeedAndAreNotEntered() {
        TestServer one = withBots(3, 3);
        TestServer other = withBots(3, 3);
        for (TestServer test : List.of(one, other)) {
            test.tick(50);
            test.kick("Gecko");
            test.kick("Flamingo");
            test.tick(650);
        }

        assertThat(one.log)
                .filteredOn(line -> line.startsWith("game over"))
                .hasSizeGreaterThan(2)
                .anyMatch(line -> line.contains("winner=Moth"));
        assertThat(one.log).isEqualTo(other.log);
        assertThat(one.wins).isEmpty();
    }

    @Test
    void botsHaveTheirSeatsBeforeAnyoneElseInEveryGame() {
        TestServer test = withBots(3, 2);
        for (int game = 0; game < 2; game++) {
            assertThat(test.ask("ADD USER Ada CYCLE COLOUR red")).isEqualTo("OKAY");
            assertThat(test.ask("ADD USER Bo CYCLE COLOUR blue")).startsWith("FAILED every seat is taken");
            test.tickUntil("GAME OVER");
            test.tickUntil("WAITING");
        }
    }

    @Tag("slow")
    @Test
    void nobodyHasToWatchBotsThatAreSealedApartFillTheirRoom() {
        TestServer test = new TestServer(new Schedule(4, Timing.STANDARD, 200), 1);
        TestLineClient ada = new TestLineClient(test);
        ada.create("3");
        ada.must("RIDE Ada any", "SET bots 2 hard").await("FRAME");
        ada.must("KICK Ada");

        int frames = ada.await("OVER");

        assertThat(ada.view().game().orElseThrow().frame()).isGreaterThan(3000);
        assertThat(frames).isLessThan(1000);
        assertThat(ada.heard("DEREZ"))
                .filteredOn(line -> line.contains("retired"))
                .hasSize(1);
    }

    @Test
    void aGameThatStartsBeforeTheBroadcastDoesIsBroadcastFromItsFirstFrame() {
        TestServer test = new TestServer(new Schedule(0, Timing.STANDARD, 4), 9);
        test.server.setBots(3, Level.EASY);
        test.server.setPlayers(3);
        List<String> datagrams = new ArrayList<>();
        test.server.broadcastTo(datagrams::add);
        test.tick(1);

        assertThat(datagrams)
                .singleElement()
                .satisfies(first -> assertThat(Broadcast.read(first)).hasSize(2));
    }

    @Test
    void aGameThatIsAbandonedIsRecordedAsFarAsItGot() {
        TestServer test = withBots(3, 3);
        test.tick(30);
        test.server.room().reset();

        assertThat(test.replays)
                .singleElement()
                .satisfies(replay -> assertThat(replay.outcome()).isEmpty());
    }

    @Test
    void aBotThatNeverFinishesThinkingDelaysNothing() {
        TestServer test = new TestServer(SHORT, 9, decision -> {});
        test.server.setPlayers(3);
        test.server.setBots(3, Level.HARD);
        test.tick(24);

        assertThat(test.broadcasts).hasSize(10);
    }
}
