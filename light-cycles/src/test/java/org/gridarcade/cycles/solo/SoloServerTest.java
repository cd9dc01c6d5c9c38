package org.gridarcade.cycles.solo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SoloServerTest {
    private static final Name ADA = Name.of("Ada");

    private final TestServer test = new TestServer(new Schedule(10, Timing.STANDARD, 1), 1);
    private long now;
    private final SoloServer solo = new SoloServer(test.server, () -> now);
    private final Client client = solo.connect();

    private void run(int millis) {
        for (int i = 0; i < millis; i += 5) {
            now += 5_000_000;
            client.poll();
        }
    }

    private int frame() {
        return client.room().game().orElseThrow().frame();
    }

    @BeforeEach
    void startGame() {
        test.server.setBots(2, Level.EASY);
        test.server.setPlayers(3);
        run(100);
        client.send(new Request.Ride(ADA, Optional.of(Colour.of("red"))), reply -> {});
        run(1000);
    }

    @Test
    void aPausedGameStandsStillForAsLongAsItLikes() {
        int pausedAt = frame();
        solo.setPaused(true);
        run(60_000);
        assertThat(frame()).isEqualTo(pausedAt).isPositive();

        solo.setPaused(false);
        run(1000);

        assertThat(frame()).isEqualTo(pausedAt + 20);
        assertThat(client.steer(ADA, Command.FASTER)).isTrue();
    }
}
