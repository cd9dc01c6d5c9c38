package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoomFeedTest {
    private final TestServer test = new TestServer(new Schedule(20, new Timing(1, 1200), 20), 5);
    private final TestServer.TestClient ada = test.new TestClient();
    private String secret;

    @BeforeEach
    void seatAda() {
        test.server.room().setPlayers(3);
        secret = ada.ask("HELLO 1").split(" ")[1];
        ada.ask("ADD USER Ada CYCLE COLOUR red");
    }

    private void startGame() {
        test.seat("Bo", "Cy");
        test.tickUntil("PLAYING");
    }

    @Test
    void whoeverComesAtAnyFrameGetsEveryWallSoFar() {
        startGame();
        List<TestServer.TestClient> watchers = new ArrayList<>(List.of(ada));
        for (int frame = 0; frame < 1200 && test.ask("GAME STATE").equals("PLAYING"); frame++) {
            if (frame < 200) {
                ada.ask("USER Ada TURN " + (frame % 2 == 0 ? "clockwise" : "anticlockwise"));
                test.ask("USER Bo JETWALL " + (frame % 5 == 0 ? "off" : "on"));
            }
            if (frame % 37 == 0) {
                watchers.add(test.new TestClient());
                watchers.get(watchers.size() - 1).ask("HELLO 1");
            }
            test.tick(1);
        }
        watchers.add(test.new TestClient());
        watchers.get(watchers.size() - 1).ask("HELLO 1");
        test.tick(1);

        for (TestServer.TestClient watcher : watchers) {
            GameView game = watcher.view().game().orElseThrow();
            assertThat(test.log).contains(game.outcome().orElseThrow().summary());
            assertThat(game.derezzes()).hasSize(2);
            assertThat(watcher.view().tally()).extracting(Score::points).containsExactly(1);
        }
    }

    @Test
    void aStampedCommandIsAnsweredWithItsFrame() {
        startGame();

        assertThat(ada.ask("USER Ada TURN clockwise AT 5")).isEqualTo("OKAY 5");
        assertThat(ada.ask("USER Ada TURN clockwise AT 5")).isEqualTo("OKAY 6");
    }

    @Test
    void theSecretBringsAPlayerBackToTheirCycle() {
        startGame();
        ada.connection.close();
        test.tick(200);
        TestServer.TestClient stranger = test.new TestClient();
        TestServer.TestClient returning = test.new TestClient();

        assertThat(stranger.ask("HELLO 1 " + "0".repeat(32))).matches("OKAY [0-9a-f]{32}");
        assertThat(stranger.ask("USER Ada GO faster")).contains("not your rider");
        assertThat(returning.ask("HELLO 1 " + secret)).isEqualTo("OKAY " + secret + " Ada");
        assertThat(returning.ask("USER Ada GO faster")).isEqualTo("OKAY");
    }

    @Test
    void aNewConnectionWithTheSecretReplacesTheOld() {
        test.new TestClient().ask("HELLO 1 " + secret);
        ada.connection.close();
        test.tick(200);

        assertThat(ada.lines).containsExactly("this player has come back on another connection");
        assertThat(test.server.room().riders()).hasSize(1);
    }

    @Test
    void aLobbySeatWaitsFifteenSecondsForItsOwner() {
        ada.connection.close();
        test.tick(299);
        assertThat(test.server.room().riders()).hasSize(1);
        test.tick(1);
        assertThat(test.server.room().riders()).isEmpty();
    }

    @Test
    void leavingFreesASeatAtOnce() {
        assertThat(ada.ask("LEAVE")).isEqualTo("OKAY");
        test.tick(1);

        assertThat(ada.view().lobby()).isEqualTo(new Notice.Lobby(3, List.of()));
    }

    @Test
    void twoRidersWhoLeaveTogetherStartNoGameInBetween() {
        test.server.room().setPlayers(5);
        ada.ask("ADD USER Al CYCLE COLOUR #010203");
        test.seat("Bo", "Cy", "Di");
        test.server.room().setPlayers(4);
        test.notices.clear();

        ada.ask("LEAVE");

        assertThat(test.server.room().riders()).hasSize(3);
        assertThat(test.notices).isNotEmpty().noneMatch(Notice.Start.class::isInstance);
    }
}
