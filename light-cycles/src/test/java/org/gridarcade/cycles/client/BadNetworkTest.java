package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.client.SimulatedNetwork.Host;
import org.gridarcade.cycles.protocol.Fuzz;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ParserFuzzTest;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadNetworkTest {
    private static final Schedule SCHEDULE = new Schedule(60, new Timing(60, 300), 400);
    private static final Name ADA = Name.of("Ada");

    /** At 20% loss each way and a round trip of 150 ms. */
    @Test
    void everyClientEndsWithTheServersWallsAndNoCommandIsLostOrDoubled() {
        assertLossyGamesAgree(6);
    }

    /** {@code -Dsimulated.games=1000} plays more. */
    @Test
    @Tag("slow")
    void manyLossyGamesAgree() {
        assertLossyGamesAgree(Integer.getInteger("simulated.games", 60));
    }

    private static void assertLossyGamesAgree(int games) {
        List<Integer> delays = new ArrayList<>();
        for (int seed = 0; seed < games; seed++) {
            try {
                delays.addAll(playLossyGame(seed));
            } catch (AssertionError e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        int onTime = Collections.frequency(delays, 0);
        System.out.printf("%d games, %d commands, %d in the frame predicted%n", games, delays.size(), onTime);
        assertThat(delays).hasSizeGreaterThan(games * 20);
        assertThat((double) onTime / delays.size())
                .as("the share of commands that took effect in the frame predicted")
                .isGreaterThanOrEqualTo(0.995);
    }

    /** Returns how many frames late each command took effect. */
    private static List<Integer> playLossyGame(int seed) {
        SimulatedNetwork network = new SimulatedNetwork(SCHEDULE, NetworkConditions.LOSSY, seed);
        List<RandomPlayer> players = Stream.of("Ada", "Bo", "Cy")
                .map(name -> new RandomPlayer(
                        network.seat(name, false), Name.of(name), new Random(network.random.nextLong())))
                .toList();
        network.runUntil(() -> network.test.ask("GAME STATE").equals("PLAYING"));
        List<Host> hosts =
                new ArrayList<>(players.stream().map(RandomPlayer::host).toList());
        int spectatorComes = network.random.nextInt(2000);
        for (int step = 0; network.test.server.room().state().phase() == Phase.PLAYING; step++) {
            network.step();
            players.forEach(RandomPlayer::play);
            if (step == spectatorComes) {
                hosts.add(network.connect(false));
            }
        }
        hosts.forEach(network::assertAgrees);
        return players.stream()
                .flatMap(player -> player.checkPresses().stream())
                .toList();
    }

    private final SimulatedNetwork network = new SimulatedNetwork(SCHEDULE, NetworkConditions.HIGH_LATENCY, 1);

    private Host startGame() {
        Host ada = network.seat("Ada", false);
        network.test.seat("Bo", "Cy");
        network.runUntil(() -> ada.client.room().phase() == Phase.PLAYING);
        return ada;
    }

    private static Scene.Figure own(Host host) {
        return host.client.scene(20).orElseThrow().figures().get(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 20, 30, 45})
    void aTurnShowsOnTheNextFrameAndLandsWhereThePlayerSawTheCycle(int millisAfterPicture) {
        Host ada = startGame();
        IntStream.range(0, 7).forEach(i -> ada.client.steer(ADA, Command.FASTER));
        network.run(700);
        double time = ada.client.scene(20).orElseThrow().time();
        network.runUntil(() -> ada.client.scene(20).orElseThrow().time() > time);
        Scene.Figure seen = own(ada);
        Heading target = seen.state().heading().clockwise();

        network.run(millisAfterPicture);
        ada.client.head(ADA, target);
        network.run(50 - millisAfterPicture);

        assertThat(own(ada).state().heading()).isEqualTo(target);
        network.run(500);
        Wall afterTurn = ada.client.room().game().orElseThrow().walls().of(0).get(1);
        assertThat(List.of(afterTurn.x(), afterTurn.y())).containsExactly((int) seen.x(), (int) seen.y());
    }

    @Test
    void anotherRidersTurnIsEasedInRatherThanJumpedTo() {
        Host ada = startGame();
        IntStream.range(0, 5).forEach(i -> network.test.ask("USER Bo GO faster"));
        network.run(1000);
        network.test.ask("USER Bo TURN clockwise");
        Scene.Figure before = ada.client.scene(60).orElseThrow().figures().get(1);
        for (int i = 0; i < 200; i++) {
            network.step();
            Scene.Figure after = ada.client.scene(60).orElseThrow().figures().get(1);
            assertThat(Math.hypot(after.x() - before.x(), after.y() - before.y()))
                    .isLessThan(12);
            before = after;
        }
        assertThat(before.x()).isCloseTo(before.state().x(), within(5.0));
    }

    @Test
    void thePictureRunsAheadByABoundedTime() {
        network.conditions = new NetworkConditions(0, 0, 450, 450);
        Host ada = startGame();
        network.run(2000);

        Scene scene = ada.client.scene(20).orElseThrow();
        assertThat(scene.time() - scene.game().frame()).isBetween(9.0, 12.0);
    }

    @Test
    void aDirectionChosenInTheCountdownIsTakenAtTheStart() {
        Host ada = network.seat("Ada", false);
        network.test.seat("Bo", "Cy");
        network.run(1000);
        Heading back = own(ada).state().heading().opposite();
        ada.client.head(ADA, back);
        network.run(3000);

        assertThat(ada.client.room().game().orElseThrow().walls().of(0))
                .singleElement()
                .matches(wall -> wall.heading() == back);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3000, 9000})
    void aPlayerWhoDropsOutAndComesBackAtAnotherAddressKeepsTheirCycle(int millisAway) {
        Host ada = startGame();
        ada.cutOff = true;
        network.run(millisAway);
        ada.address = new InetSocketAddress("127.0.0.9", 9);
        ada.cutOff = false;
        network.run(1500);

        assertThat(ada.client.steer(ADA, Command.FASTER)).isTrue();
        network.assertAgrees(ada);
        assertThat(network.test.ask("GAME STATE")).isEqualTo("GAME OVER Ada");
    }

    @Test
    void aSpectatorWhoDropsOutComesBackToTheSameRoom() {
        Host watcher = network.connect(false);
        network.run(1000);
        watcher.client.send(new Request.CreateRoom(3, true), reply -> {});
        network.run(1000);
        watcher.cutOff = true;
        network.run(9000);
        watcher.cutOff = false;
        network.run(2000);

        assertThat(watcher.client.room().room().isPrivate()).isTrue();
    }

    @Test
    void aClientThatVanishesIsPassedOverButKeepsItsPlaceForTheGrace() {
        network.seat("Ada", false).cutOff = true;
        network.run(15_000);
        assertThat(network.test.server.room().riders()).isEmpty();
        assertThat(network.test.server.room().status().waiting()).containsExactly(Name.of("Ada"));

        network.run(5_500);
        assertThat(network.test.server.room().status().waiting()).isEmpty();
    }

    @Test
    void aServerThatIsAbsentOrGoesAwayGivesAMessage() {
        Host present = network.seat("Ada", false);
        Host absent = network.connect(false);
        present.cutOff = true;
        absent.cutOff = true;
        network.run(5000);
        assertThat(absent.client.problem().orElseThrow()).startsWith("No server answers at the.server:1");
        assertThat(present.client.status()).isEqualTo(Client.Status.INTERRUPTED);

        network.run(11_000);
        assertThat(present.client.problem()).contains("The server at the.server:1 has stopped answering.");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aClientSurvivesAServerThatTalksNonsense(int seed) {
        Random random = new Random(seed);
        Host ada = network.seat("Ada", false);
        LinkMessage.Requests last = (LinkMessage.Requests)
                LinkMessage.parse(ada.sent.get(ada.sent.size() - 1)).orElseThrow();
        ada.cutOff = true;
        for (int i = 0; i < 500; i++) {
            String line = Fuzz.damage(i % 9 == 0 ? List.of("OKAY 12", "FAILED no") : ParserFuzzTest.FEED, random);
            ada.inbox.add(new Transport.Packet(
                    Transport.Source.SERVER,
                    "FEED " + last.key() + " 99 " + (last.segment().received() + i) + "\n" + line));
            network.step();
            ada.client.head(ADA, Heading.values()[random.nextInt(4)]);
            ada.client
                    .scene(60)
                    .ifPresent(scene ->
                            assertThat(scene.figures()).allMatch(figure -> Double.isFinite(figure.x() + figure.y())));
        }

        assertThat(ada.client.status()).isEqualTo(Client.Status.CONNECTED);
    }
}
