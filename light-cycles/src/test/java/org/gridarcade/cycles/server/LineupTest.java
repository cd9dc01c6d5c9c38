package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class LineupTest {
    private static final int INTERMISSION = 40;

    private final TestServer test = new TestServer(new Schedule(4, new Timing(1, 10), INTERMISSION), 1);
    private final TestLineClient watcher = new TestLineClient(test);

    LineupTest() {
        test.server.setPlayers(3);
    }

    private List<TestLineClient> crowd(int size) {
        return IntStream.range(0, size)
                .mapToObj(i -> TestLineClient.riding(test, "R" + i))
                .toList();
    }

    @Test
    void fourteenTakeTurnsOnFourSeatsAndEveryPlaceIsTrue() {
        test.server.setPlayers(4);
        List<TestLineClient> crowd = crowd(14);
        Map<String, Integer> rides = new HashMap<>();
        Map<String, Integer> promisedBy = new HashMap<>();
        for (int game = 0; game < 14; game++) {
            watcher.await("OVER");
            for (String name : watcher.lastStarters()) {
                rides.merge(name, 1, Integer::sum);
                assertThat(promisedBy.getOrDefault(name, 0)).as(name).isEqualTo(game);
                promisedBy.remove(name);
            }
            for (TestLineClient client : crowd) {
                Place place = client.view().places().get(0);
                int promised = game + 1 + place.games();
                assertThat(promisedBy.computeIfAbsent(place.name().toString(), name -> promised))
                        .isEqualTo(promised);
                assertThat(place.isInNextGame()).isEqualTo(place.games() == 0);
                client.must("READY");
            }
        }

        assertThat(rides)
                .hasSize(14)
                .allSatisfy((name, count) -> assertThat(count).isEqualTo(4));
    }

    @Test
    void whoeverSatOutRidesNextHoweverSlowlyTheyAnswer() {
        List<TestLineClient> crowd = crowd(4);
        watcher.await("OVER");
        crowd.subList(0, 3).forEach(quick -> quick.must("READY"));

        assertThat(watcher.await("START")).isEqualTo(INTERMISSION);
        assertThat(watcher.lastStarters()).containsExactly("R3", "R0", "R1");
        assertThat(crowd.get(2).latest("PLACES")).isEqualTo("PLACES R2,0,0");
        assertThat(crowd.get(3).latest("PLACES")).isEqualTo("PLACES R3,-,0");
    }

    @Test
    void theNextGameStartsOnceItsRidersAreReady() {
        List<TestLineClient> crowd = crowd(4);
        watcher.await("OVER");
        Stream.of(3, 0, 1).forEach(i -> crowd.get(i).must("READY"));

        assertThat(watcher.await("START")).isEqualTo(10);
    }

    @Test
    void namesAndColoursAreCheckedAtOnceAgainstEveryoneRidingOrInLine() {
        List<TestLineClient> crowd = crowd(12);
        watcher.await("FRAME");

        assertThat(watcher.ask("RIDE r0 any")).startsWith("FAILED name-taken");
        assertThat(watcher.ask("RIDE R11 any")).startsWith("FAILED name-taken");
        assertThat(watcher.ask("RIDE Zed " + Colour.PALETTE.get(9))).startsWith("FAILED colour-taken");
        assertThat(test.ask("ADD USER R11 CYCLE COLOUR red")).startsWith("FAILED the name R11 is taken");
        assertThat(IntStream.range(0, 12).mapToObj(i -> crowd.get(i).ask("RIDE R" + i + " any")))
                .allMatch(reply -> reply.startsWith("OKAY #"))
                .doesNotHaveDuplicates();
        assertThat(test.server.room().status().waiting()).hasSize(9);
    }

    @Test
    void aRiderWhoIsIdleForTwoGamesIsDroppedAndTold() {
        List<TestLineClient> crowd = crowd(3);
        for (int game = 0; game < 2; game++) {
            assertThat(crowd.get(0).heard("DROPPED")).isEmpty();
            TestLineClient.framesUntil(test, () -> test.server.room().state().phase() == Phase.PLAYING);
            crowd.get(1).must("USER R1 GO faster");
            watcher.await("OVER");
        }

        assertThat(crowd.get(0).heard("DROPPED")).containsExactly("DROPPED R0 idle");
        assertThat(crowd.get(0).view().places()).isEmpty();
        assertThat(watcher.latest("NEXT")).isEqualTo("NEXT - 2 0 3 R1,#FF8A00,waiting");
    }

    @Test
    void aLostConnectionKeepsItsPlaceForFifteenSeconds() {
        TestLineClient ada = TestLineClient.riding(test, "Ada");
        ada.disconnect();
        test.tick(299);
        ada.reconnect();
        test.tick(1);
        assertThat(ada.latest("PLACES")).isEqualTo("PLACES Ada,0,0");

        ada.disconnect();
        test.tick(300);

        assertThat(watcher.view().next().riders()).isEmpty();
    }

    @Test
    void aSeatGivenUpInTheCountdownGoesToTheNextInLine() {
        List<TestLineClient> crowd = crowd(4);
        watcher.await("START");
        crowd.get(1).must("LEAVE");

        assertThat(watcher.await("START")).isEqualTo(1);
        assertThat(watcher.lastStarters()).containsExactly("R0", "R2", "R3");
    }

    @Test
    void aConsoleServersMainRoomStartsOnlyWhenFullAndHasNoHostOrMatch() {
        crowd(2).forEach(client -> client.must("READY"));
        test.tick(1000);

        assertThat(watcher.heard("START")).isEmpty();
        assertThat(watcher.latest("NEXT")).startsWith("NEXT - 1 0 1 ");
        assertThat(watcher.latest("HOST")).isEqualTo("HOST operator -");
        assertThat(watcher.latest("MATCH")).isEqualTo("MATCH 0 0 -");
        assertThat(watcher.ask("BEGIN")).startsWith("FAILED not-allowed the main room is for the operator");
    }

    @Test
    void peopleInLineComeBeforeTheOperatorsBotsWhoReturnWhenTheyHaveGone() {
        test.server.setBots(2, Level.EASY);
        List<TestLineClient> crowd = crowd(2);
        watcher.must("ENTER " + new TestLineClient(test).create("3"));
        crowd.get(0).await("START");
        assertThat(crowd.get(0).lastStarters()).containsExactly("R0", "R1", "Sprout");

        crowd.forEach(client -> client.must("LEAVE"));
        test.ask("ADD USER Old CYCLE COLOUR red");
        assertThat(test.server.room().riders())
                .map(rider -> rider.name().toString())
                .containsExactly("Old", "Sprout", "Blossom");
    }

    @Test
    void oneClientCannotFillTheLine() {
        IntStream.range(0, 10).forEach(i -> watcher.must("RIDE R" + i + " any"));

        assertThat(watcher.ask("RIDE R10 any")).startsWith("FAILED not-allowed");
    }
}
