package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.bot.Sight;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Timing;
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
            test.server.room().kick(Name.of("Gecko"));
            test.server.room().kick(Name.of("Flamingo"));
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

    @Test
    void aBotThatAnswersLateIsAskedToHurry() {
        Game game = new Game(Starts.deal(2, new Random(1)), Timing.STANDARD);
        Rider rider = new Rider(Name.of("Ada"), Colour.of("red"));
        List<Integer> hurriedAt = new ArrayList<>();
        ServerBot bot = new ServerBot(
                0,
                new Bot() {
                    @Override
                    public List<Order> think(Sight sight) {
                        return List.of();
                    }

                    @Override
                    public void hurry() {
                        hurriedAt.add(game.frame().number());
                    }
                },
                new Notice.Start(
                        Timing.STANDARD, List.of(rider, rider), game.frame().cycles()));
        bot.startDeciding(Runnable::run, 1);
        bot.steer(game);
        assertThat(hurriedAt).isEmpty();

        List<Runnable> slow = new ArrayList<>();
        bot.startDeciding(slow::add, 3);
        bot.startDeciding(slow::add, 5);
        slow.forEach(Runnable::run);
        bot.steer(game);

        assertThat(slow).hasSize(1);
        assertThat(hurriedAt).hasSize(1);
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
