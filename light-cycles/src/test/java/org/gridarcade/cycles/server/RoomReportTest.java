package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomReportTest {
    private static final Set<String> KEYWORDS = Set.of(
            "SETTINGS",
            "HOST",
            "NEXT",
            "QUEUE",
            "PLACES",
            "MATCH",
            "POINTS",
            "MAY",
            "BOTS",
            "BARRED",
            "WAIT",
            "LOCK",
            "VOTES",
            "RESULT");

    /** A server on which five clients, a classic one and the operator act at random. */
    private static final class Evening {
        final TestServer test;
        final Random random;
        final List<TestLineClient> clients;
        final List<TestLineClient> away = new ArrayList<>();
        final Map<String, String> latestNotices = new HashMap<>();

        Evening(int seed) {
            random = new Random(seed);
            test = new TestServer(new Schedule(4, new Timing(1, 30), 25), seed, decision -> {});
            test.server.setPlayers(3);
            clients = Stream.generate(() -> new TestLineClient(test)).limit(5).toList();
        }

        void act() {
            TestLineClient client = clients.get(random.nextInt(clients.size()));
            if (away.remove(client)) {
                client.reconnect();
                return;
            }
            switch (random.nextInt(40)) {
                case 0 -> test.server.setMatch(random.nextInt(4));
                case 1 -> test.server.setBots(random.nextInt(2), Level.EASY);
                case 2 -> test.server.setHostKey("key");
                case 3 -> test.ask("ADD USER Old CYCLE COLOUR tan");
                case 4 -> test.ask("GAME STATE");
                case 5 -> {
                    client.disconnect();
                    away.add(client);
                }
                case 6, 7, 8, 9 -> crash(client);
                default -> client.ask(RandomRequests.next(random));
            }
        }

        /** Three turns in a row run a cycle into its own wall. */
        void crash(TestLineClient client) {
            for (int i = 0; i < 30; i++) {
                client.ask("USER N" + i / 3 + " TURN clockwise");
            }
        }

        void askForEverythingAfresh() {
            clients.stream().filter(client -> !away.contains(client)).forEach(client -> client.must("USE line"));
        }

        Map<String, String> tick() {
            test.tick(1);
            for (TestLineClient client : clients) {
                for (String line : client.takeLines()) {
                    String keyword = line.split(" ")[0];
                    if (KEYWORDS.contains(keyword)) {
                        latestNotices.put(clients.indexOf(client) + keyword, line);
                    }
                }
            }
            return latestNotices;
        }
    }

    /** A change that the feed is not told of shows as a difference between the two. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void clientsKnowInEveryFrameWhatTheyWouldBeToldAfresh(int seed) {
        Evening told = new Evening(seed);
        Evening asking = new Evening(seed);
        for (int frame = 0; frame < 3000; frame++) {
            if (frame % 5 == 0) {
                told.act();
                asking.act();
            }
            asking.askForEverythingAfresh();

            assertThat(told.tick()).as("frame %d", frame).isEqualTo(asking.tick());
        }
        assertThat(told.test.log)
                .anyMatch(line -> line.contains("game started"))
                .noneMatch(line -> line.contains("fault"));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void theSameHoldsForOtherSeeds(int seed) {
        clientsKnowInEveryFrameWhatTheyWouldBeToldAfresh(seed);
    }

    @Test
    void theLinesNewsGoesInTheSameSendAsTheFrames() {
        TestServer test = new TestServer(new Schedule(4, Timing.STANDARD, 20), 1);
        test.server.setPlayers(3);
        List<List<String>> sends = new ArrayList<>();
        Server.Connection connection = test.server.connect(new Peer() {
            @Override
            public void send(List<String> lines) {
                sends.add(lines.stream().map(line -> line.split(" ")[0]).toList());
            }

            @Override
            public void dismiss(String reason) {
                throw new AssertionError(reason);
            }
        });
        Stream.of("HELLO 1", "USE line", "RIDE Ada any", "RIDE Bo any", "RIDE Cy any")
                .forEach(connection::handle);
        test.tickUntil("PLAYING");
        new TestLineClient(test);
        sends.clear();

        test.tick(4);

        assertThat(sends).containsExactly(List.of("FRAME", "FRAME", "NEXT", "MAY"), List.of("FRAME", "FRAME"));
    }
}
