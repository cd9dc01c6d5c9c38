package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicServerTest {
    private final TestServer test = new TestServer(new Schedule(60, new Timing(60, 101), 200), 1);
    private final Room room = test.server.room();

    private void startGame() {
        room.setPlayers(3);
        test.seat("Ada", "Bo", "Cy");
        test.tickUntil("PLAYING");
    }

    @Test
    void gameFollowsGameThroughEveryState() {
        assertThat(test.ask("GAME STATE")).isEqualTo("IDLE");
        assertThat(test.ask("ADD USER Ada CYCLE COLOUR red")).startsWith("FAILED the server is idle");
        room.setPlayers(3);
        for (String winner : List.of("Ada", "Bo")) {
            test.seat("Ada", "Bo", "Cy");
            test.tick(59);
            assertThat(test.ask("GAME STATE")).isEqualTo("WAITING");
            assertThat(test.ask("USER Ada GO faster")).isEqualTo("FAILED the game has not started yet");
            assertThat(test.ask("ADD USER Di CYCLE COLOUR red")).startsWith("FAILED every seat is taken");
            test.tick(1);
            assertThat(test.ask("USER " + winner + " GO faster")).isEqualTo("OKAY");
            test.tickUntil("GAME OVER " + winner);
            test.tick(199);
            assertThat(test.ask("USER Ada GO faster")).isEqualTo("FAILED the game is over");
            test.tick(1);
            assertThat(test.ask("GAME STATE")).isEqualTo("WAITING");
        }

        assertThat(test.ask("GET LEADERBOARD")).isEqualTo("OKAY Ada:100 Bo:100");
        assertThat(test.log)
                .anyMatch(line -> line.matches("game over: winner=Bo score=100 frames=101 walls=[0-9a-f]{8}"));
    }

    @Test
    void aDrawEntersNobody() {
        startGame();
        test.tickUntil("GAME OVER -");

        assertThat(test.ask("GET LEADERBOARD")).isEqualTo("OKAY");
    }

    @Test
    void namesAndColoursAreUniqueWithinAGame() {
        room.setPlayers(3);
        test.ask("ADD USER Zoë CYCLE COLOUR red");

        assertThat(test.ask("ADD USER ZOË CYCLE COLOUR blue")).startsWith("FAILED the name Zoë is taken");
        assertThat(test.ask("ADD USER Bo CYCLE COLOUR #ff0000")).startsWith("FAILED that colour is taken by Zoë");
    }

    @Test
    void everySecondFrameBroadcastsTwoFramesFromTheStartPositionsOn() {
        startGame();
        test.ask("USER Ada GO faster");
        test.ask("USER Ada JETWALL off");
        test.tick(20);

        assertThat(test.broadcasts).hasSize(10);
        List<List<Broadcast.Position>> frames = Broadcast.read(test.broadcasts.get(0));
        assertThat(frames).hasSize(2).allMatch(frame -> frame.size() == 3);
        Broadcast.Position start = frames.get(0).get(0);
        Broadcast.Position next = frames.get(1).get(0);
        assertThat(List.of(start.wallOn(), next.wallOn())).containsExactly(true, false);
        assertThat(Math.abs(next.x() - start.x()) + Math.abs(next.y() - start.y()))
                .isOne();
    }

    @Test
    void theWinIsOnDiskBeforeGameOverAndTheLastDatagramComesAfter() {
        test.disk = new CompletableFuture<>();
        startGame();
        test.ask("USER Cy GO faster");
        test.tick(110);
        assertThat(test.ask("GAME STATE")).isEqualTo("PLAYING");
        assertThat(test.broadcasts).hasSize(50);

        test.disk.complete(true);
        test.tick(1);

        assertThat(test.ask("GAME STATE")).isEqualTo("GAME OVER Cy");
        assertThat(Broadcast.read(test.broadcasts.get(50))).hasSize(1);
    }

    @Test
    void aDiskThatHangsDoesNotHangTheGame() {
        test.disk = new CompletableFuture<>();
        startGame();
        test.ask("USER Cy GO faster");

        test.tickUntil("GAME OVER Cy");
    }

    @Test
    void onlyASeatsOwnerCanSteer() {
        TestServer.TestClient tcp = test.new TestClient();
        room.setPlayers(3);
        tcp.ask("ADD USER Ada CYCLE COLOUR red");
        test.seat("Bo", "Cy");
        test.tickUntil("PLAYING");

        assertThat(tcp.ask("USER ada GO faster")).isEqualTo("OKAY");
        assertThat(tcp.ask("USER Bo GO faster")).contains("not your rider");
        assertThat(test.ask("USER Ada GO faster")).contains("not your rider");
        assertThat(test.server.answer("127.0.0.2", "USER Bo GO faster")).contains("not your rider");
        assertThat(test.ask("USER Di GO faster")).isEqualTo("FAILED nobody called Di is in this game");
        assertThat(tcp.lines).as("a classic connection is sent nothing unasked").isEmpty();
    }

    @Test
    void aClosedConnectionFreesItsSeatAndCallsTheCountdownOff() {
        TestServer.TestClient tcp = test.new TestClient();
        room.setPlayers(3);
        test.seat("Bo", "Cy");
        tcp.ask("ADD USER Ada CYCLE COLOUR red");
        test.tick(30);
        tcp.connection.close();
        test.tick(1000);

        assertThat(test.ask("GAME STATE")).isEqualTo("WAITING");
        test.seat("Ada");
        test.tickUntil("PLAYING");
    }

    @Test
    void aKickFreesALobbySeatOrDerezzesARider() {
        room.setPlayers(3);
        test.seat("Di");
        test.kick("di");
        startGame();
        test.kick("Ada");
        test.tick(1);
        assertThat(test.ask("USER Ada GO faster")).contains("has derezzed");
        test.kick("Bo");
        test.tick(1);

        assertThat(test.ask("GAME STATE")).isEqualTo("GAME OVER Cy");
    }

    @Test
    void theNumberOfPlayersCanChangeButNotUnseatAnyone() {
        room.setPlayers(6);
        test.seat("Ada", "Bo", "Cy", "Di");
        assertThatThrownBy(() -> room.setPlayers(3)).hasMessageContaining("kick some first");
        assertThatThrownBy(() -> room.setPlayers(11)).hasMessageContaining("3 to 10");

        room.setPlayers(4);
        test.tickUntil("PLAYING");
    }

    @Test
    void fewerPlayersSetInACountdownHoldFromTheNextGameOn() {
        room.setPlayers(5);
        test.seat("Ada", "Bo", "Cy", "Di", "Ed");
        room.setPlayers(3);
        test.kick("Ed");
        test.tickUntil("GAME OVER");
        test.tickUntil("WAITING");

        assertThat(room.players()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"HELLO 1", "LEAVE", "USER Ada GO faster AT 3"})
    void theExtensionIsNotSpokenOverPlainUdp(String request) {
        startGame();

        assertThat(test.ask(request)).startsWith("FAILED that request is part of the feed extension");
    }

    @Test
    void aRestartedClientIsToldHowToFreeItsOldSeat() {
        test.server.setPlayers(3);
        test.seat("Ada");

        assertThat(test.ask("ADD USER ada CYCLE COLOUR red"))
                .startsWith("FAILED the name Ada is taken")
                .endsWith("\"kick Ada\" at the server's console");
        assertThat(test.server.answer("127.0.0.2", "ADD USER Ada CYCLE COLOUR red"))
                .isEqualTo("FAILED the name Ada is taken: choose another");
    }
}
