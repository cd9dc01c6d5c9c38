package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Classic clients, and those of the feed without {@code line}, among riders who have it. */
class WalkInTest {
    private static final int INTERMISSION = 40;

    private final TestServer test = new TestServer(new Schedule(4, new Timing(1, 10), INTERMISSION), 1);
    private final List<TestLineClient> regulars = new ArrayList<>();

    private void lineUp(int riders) {
        test.server.setPlayers(3);
        IntStream.range(0, riders).forEach(i -> regulars.add(TestLineClient.riding(test, "R" + i)));
    }

    /** Plays 24 games, checks that every promised seat is given, and returns how often each name rode. */
    private Map<String, Integer> ridesWith(Runnable walkInEachFrame) {
        Map<String, Integer> rides = new HashMap<>();
        List<String> promised = List.of();
        for (int game = 0; game < 24; game++) {
            int seen = test.replays.size();
            TestLineClient.framesUntil(test, () -> {
                walkInEachFrame.run();
                return test.replays.size() > seen;
            });
            assertThat(regulars.get(0).lastStarters()).containsAll(promised);
            regulars.get(0).lastStarters().forEach(name -> rides.merge(name, 1, Integer::sum));
            promised = regulars.stream()
                    .map(client -> client.must("READY").view().places().get(0))
                    .filter(Place::isInNextGame)
                    .map(place -> place.name().toString())
                    .toList();
        }
        return rides;
    }

    @Test
    void aClassicClientGetsItsTurnsAndNoMore() {
        lineUp(11);

        Map<String, Integer> rides = ridesWith(this::askAsAClassicClientDoes);

        assertThat(rides)
                .hasSize(12)
                .allSatisfy((name, count) -> assertThat(count).isBetween(5, 7));
    }

    /** Plays a match to 9, which R0 wins in five rides, with the walk-in Old in its first game. */
    private List<MatchScore> matchWith(int others, Runnable walkInEachFrame) {
        test.server.setMatch(9);
        test.server.setPlayers(3);
        test.seat("Old");
        lineUp(others);
        TestLineClient first = regulars.get(0);
        TestLineClient.framesUntil(test, () -> {
            walkInEachFrame.run();
            regulars.forEach(client -> client.must("READY"));
            first.ask("USER R0 GO faster");
            return first.view().lastResult().isPresent();
        });
        return first.view().lastResult().orElseThrow().scores();
    }

    private void askAsAClassicClientDoes() {
        if (test.ask("GAME STATE").equals("WAITING")) {
            test.ask("ADD USER Old CYCLE COLOUR red");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 6, 7})
    void inAMatchAClassicClientHasAsManyScoredRidesAsAnyone(int others) {
        assertThat(matchWith(others, this::askAsAClassicClientDoes))
                .hasSize(others + 1)
                .extracting(MatchScore::rides)
                .containsOnly(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 6, 7})
    void whileItRidesItsNextTurnAddsNoSeatsToTheNextGame(int others) {
        matchWith(others, () -> {
            askAsAClassicClientDoes();
            assertThat(regulars.get(0).view().next().riders()).hasSizeLessThanOrEqualTo(3);
        });
    }

    @Test
    void whereEveryTeamFitsItsSeatsAWalkInKeepsNoTurn() {
        test.server.setMatch(9);
        test.server.setPlayers(4);
        test.server.obey(Request.parse("SET teams 2"));
        IntStream.range(0, 3).forEach(i -> regulars.add(TestLineClient.riding(test, "R" + i)));
        test.seat("Old");
        test.tickUntil("GAME OVER");
        test.tickUntil("WAITING");

        assertThat(test.ask("ADD USER New CYCLE COLOUR red")).isEqualTo("OKAY");
    }

    @Test
    void oneThatGoesAfterItsFirstGameLosesItsTurnAndHoldsNoMatchUp() {
        assertThat(matchWith(4, () -> {})).extracting(MatchScore::rides).containsExactlyInAnyOrder(5, 5, 5, 5, 1);
    }

    @Test
    void aClientThatAsksOnlyWhenTheLobbyShowsAFreeSeatGetsItsTurnsAndHearsNothingNew() {
        lineUp(11);
        TestServer.TestClient old = test.new TestClient();
        old.ask("HELLO 1");
        RoomView room = new RoomView();

        Map<String, Integer> rides = ridesWith(() -> {
            old.lines.forEach(line -> room.apply(Notice.parse(line).orElseThrow()));
            old.lines.clear();
            if (room.phase() == Phase.WAITING
                    && room.lobby().riders().size() < room.lobby().seats()) {
                List<Colour> taken =
                        room.lobby().riders().stream().map(Rider::colour).toList();
                old.ask("ADD USER Old CYCLE COLOUR " + Colour.firstFree(taken));
            }
        });

        assertThat(rides)
                .hasSize(12)
                .allSatisfy((name, count) -> assertThat(count).isBetween(5, 7));
        assertThat(old.ask("RIDE Old any")).startsWith("FAILED unknown request");
    }

    @Test
    void aClassicRiderGetsItsWholeGameOverHoweverReadyTheOthersAre() {
        test.server.setHostKey("key");
        lineUp(2);
        TestLineClient host = regulars.get(0).must("HOST key");
        test.seat("Old");
        host.await("OVER");
        regulars.forEach(client -> client.must("READY"));

        assertThat(host.ask("BEGIN")).startsWith("FAILED not-allowed");
        assertThat(host.await("LOBBY")).isEqualTo(INTERMISSION);
        test.seat("Old");
        assertThat(host.await("START")).isEqualTo(1);
    }

    @Test
    void aSeatThatItsWalkInDoesNotClaimGoesToTheNextInLine() {
        lineUp(3);
        TestLineClient first = regulars.get(0);
        first.await("FRAME");
        assertThat(test.ask("ADD USER Gone CYCLE COLOUR red")).startsWith("FAILED every seat is taken");
        first.await("OVER");
        assertThat(regulars.get(2).latest("PLACES")).isEqualTo("PLACES R2,1,1");

        first.await("START");

        assertThat(first.lastStarters()).containsExactly("R0", "R1", "R2");
        assertThat(test.server.room().status().waiting()).isEmpty();
    }

    /** Plays a hosted game of Ada, Bo and the walk-in Old, up to its result. */
    private String playHostedGame(TestLineClient ada, TestServer.TestClient old) {
        String code = ada.create("3 private");
        old.ask("HELLO 1");
        old.ask("ENTER " + code);
        assertThat(old.ask("ADD USER Old CYCLE COLOUR red")).isEqualTo("OKAY");
        ada.must("RIDE Ada any", "RIDE Bo any");
        ada.await("OVER");
        return code;
    }

    @Test
    void aRoomThatEmptiedDuringAWalkInsPauseLetsItsNextHostBegin() {
        TestLineClient ada = new TestLineClient(test);
        TestServer.TestClient old = test.new TestClient();
        String code = playHostedGame(ada, old);
        assertThat(ada.ask("BEGIN")).startsWith("FAILED not-allowed");
        old.ask("ENTER main");
        ada.must("ENTER main");
        test.tick(2);

        ada.must("ENTER " + code, "RIDE Ada any", "RIDE Bo any");

        assertThat(ada.ask("BEGIN")).isEqualTo("OKAY");
    }

    @Test
    void theTimerAfterAGameIncludesTheWaitForWalkIns() {
        TestLineClient ada = new TestLineClient(test);
        playHostedGame(ada, test.new TestClient());
        int promised = ada.view().next().framesLeft().orElseThrow();

        assertThat(ada.await("START")).isEqualTo(promised).isGreaterThan(INTERMISSION);
    }
}
