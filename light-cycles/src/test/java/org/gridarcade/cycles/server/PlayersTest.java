package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A player is a secret: what is theirs comes back with it, and nobody else can have it. */
class PlayersTest {
    private static final int SECOND = Grid.FRAMES_PER_SECOND;
    private static final int TEN_MINUTES = 600 * SECOND;

    /** Cycles stay parked, so a game lasts ten frames and whoever moves wins it. */
    private final TestServer test = new TestServer(new Schedule(4, new Timing(0, 10), 24 * 3600 * SECOND), 1);

    private final TestLineClient ada = new TestLineClient(test);
    private final String code = ada.create("4 private");
    private final TestLineClient bo = guest();

    private TestLineClient guest() {
        return new TestLineClient(test).must("ENTER " + code);
    }

    private void boWinsAPoint() {
        bo.must("RIDE Bo blue");
        ada.must("RIDE Ada red", "BEGIN").await("FRAME");
        bo.must("USER Bo GO faster").await("OVER");
    }

    private void goAway(TestLineClient client, int frames) {
        client.disconnect();
        test.tick(frames);
    }

    private String comeBack(TestLineClient client, String keyword) {
        client.reconnect();
        test.tick(1);
        return client.latest(keyword);
    }

    @Test
    void anAbsentRidersNameColourAndPointsStayHersThroughTheMatch() {
        boWinsAPoint();
        goAway(bo, 2 * TEN_MINUTES);

        assertThat(ada.points()).isEqualTo("POINTS Bo,1,1,away Ada,0,0,here");
        assertThat(guest().ask("RIDE bo any")).isEqualTo("FAILED name-taken the name Bo is taken: choose another");
        assertThat(guest().ask("ADD USER Bo CYCLE COLOUR tan")).startsWith("FAILED name-taken");
        assertThat(guest().ask("RIDE Cy blue")).startsWith("FAILED colour-taken");
        assertThat(comeBack(bo, "DROPPED")).isEqualTo("DROPPED Bo away");
        assertThat(bo.ask("RIDE Bo any")).isEqualTo("OKAY #0000FF");
        bo.await("POINTS");
        assertThat(bo.points()).isEqualTo("POINTS Bo,1,1,here Ada,0,0,here");
    }

    @Test
    void aNameWithoutPointsIsKeptForTenMinutes() {
        bo.must("RIDE Bo any");
        goAway(bo, TEN_MINUTES);
        assertThat(ada.ask("RIDE Bo any")).startsWith("FAILED name-taken");

        test.tick(20 * SECOND);
        ada.must("RIDE Bo any");
    }

    @Test
    void pointsFollowARenaming() {
        boWinsAPoint();
        bo.must("LEAVE", "RIDE Bob any").await("POINTS");

        assertThat(bo.points()).isEqualTo("POINTS Bob,1,1,here Ada,0,0,here");
        assertThat(guest().must("RIDE Bo any").await("TALLY")).isOne();
        assertThat(bo.points()).isEqualTo("POINTS Bob,1,1,here Ada,0,0,here");
    }

    @Test
    void theHostCanFreeAnAbsentNameAndItsPointsGo() {
        boWinsAPoint();
        assertThat(ada.ask("FREE Bo")).startsWith("FAILED not-allowed Bo is in line");
        bo.must("LEAVE");
        ada.must("FREE bo");
        guest().must("RIDE Bo any").await("POINTS");

        assertThat(ada.points()).isEqualTo("POINTS Ada,0,0,here");
    }

    @Test
    void aBotKeepsItsNameAndPointsWhenSomeoneTakesItsColour() {
        ada.must("RIDE Ada red", "SET bots 1 easy", "BEGIN").await("OVER");
        assertThat(ada.latest("BOTS")).isEqualTo("BOTS Sprout,easy");
        assertThat(ada.points()).isEqualTo("POINTS Sprout,1,1,bot Ada,0,0,here");

        assertThat(bo.ask("RIDE Sprout any")).startsWith("FAILED name-taken");
        bo.must("RIDE Bo " + Colour.PALETTE.get(9));
        ada.must("BEGIN").await("OVER");

        assertThat(ada.points()).startsWith("POINTS Sprout,3,2,bot");
        assertThat(ada.view().lobby().riders()).extracting(Rider::colour).doesNotHaveDuplicates();
    }

    @Test
    void aClassicClientThatReconnectsKeepsItsPointsButAnotherAddressCannotHaveThem() {
        test.server.setMatch(9);
        test.server.setPlayers(3);
        test.seat("Ada", "Bo", "Cy");
        test.tickUntil("PLAYING");
        test.ask("USER Cy GO faster");
        test.tickUntil("GAME OVER Cy");

        assertThat(test.server.answer("127.0.0.2", "ADD USER Cy CYCLE COLOUR tan"))
                .startsWith("FAILED the name Cy is taken");
        assertThat(test.ask("ADD USER Cy CYCLE COLOUR tan")).startsWith("FAILED the game is over");

        TestServer.TestClient thief = test.new TestClient() {
            @Override
            public String address() {
                return "127.0.0.1";
            }
        };
        test.tickUntil("GAME OVER");
        TestLineClient.riding(test, "Di");
        Stream.of("ADD USER Cy CYCLE COLOUR tan", "HELLO 1", "USE line").forEach(thief::ask);
        assertThat(thief.ask("RIDE Cy any")).startsWith("FAILED the name Cy is taken");
    }

    @Test
    void aKickLastsInAnyTabAndUnderAnyNameUntilTheHostLetsThePlayerBack() {
        bo.must("RIDE Bo any");
        ada.must("KICK Bo").await("BARRED");
        assertThat(ada.latest("BARRED")).isEqualTo("BARRED Bo");
        assertThat(bo.latest("BARRED")).isEqualTo("BARRED");
        assertThat(bo.view().may(Action.RIDE)).isFalse();

        bo.reconnect();
        for (String request : List.of("RIDE Other any", "ADD USER Other CYCLE COLOUR tan", "ENTER " + code)) {
            assertThat(bo.ask(request)).as(request).startsWith("FAILED barred");
        }
        goAway(bo, 2 * TEN_MINUTES);
        assertThat(comeBack(bo, "ROOM")).isEqualTo("ROOM main public");
        assertThat(bo.ask("ENTER " + code)).startsWith("FAILED barred");
        guest().must("RIDE Cy any");

        ada.must("ALLOW Bo");
        bo.must("ENTER " + code, "RIDE Bo any");
    }

    @Test
    void aStandInCannotUndoTheHostsKickAndANameLetsOnePlayerBack() {
        List<TestLineClient> sams = List.of(guest(), guest());
        for (TestLineClient sam : sams) {
            sam.must("RIDE Sam any");
            ada.must("KICK Sam");
        }
        ada.must("ALLOW Sam", "ENTER main");
        bo.must("RIDE Bo any");

        sams.get(1).must("RIDE Sam any");
        assertThat(bo.ask("ALLOW Sam")).startsWith("FAILED not-allowed a stand-in cannot");
        assertThat(sams.get(0).ask("RIDE Al any")).startsWith("FAILED barred");
    }

    @Test
    void aWalkInBorrowsAnAbsentRidersColourForOneGameOnly() {
        bo.must("RIDE Bo blue");
        goAway(bo, 16 * SECOND);
        guest().must("ADD USER Old CYCLE COLOUR blue");
        bo.reconnect();

        assertThat(bo.ask("RIDE Bo any")).isEqualTo("OKAY #0000FF");
    }

    @Test
    void aBotKeepsItsNumberedNameWhenItsNamesakeLeaves() {
        bo.must("RIDE Sprout any");
        ada.must("RIDE Ada any", "SET bots 1 easy", "BEGIN").await("OVER");
        bo.must("LEAVE");
        ada.must("BEGIN").await("OVER");

        assertThat(ada.points()).startsWith("POINTS Sprout-2,3,1,bot").containsOnlyOnce("bot");
    }

    @Test
    void aHostWhoTakesOutTheirOwnSecondRiderIsNotBarred() {
        ada.must("RIDE Ada any", "RIDE Al any", "KICK Al", "RIDE Al any");

        assertThat(ada.ask("ALLOW Al")).startsWith("FAILED no-such-rider");
    }

    @Test
    void aStandInHostsUntilTheHostReturns() {
        bo.must("RIDE Bo any");
        ada.must("RIDE Ada any", "LEAVE", "RIDE Ada any");
        goAway(ada, 20 * SECOND);
        assertThat(bo.latest("HOST")).isEqualTo("HOST you Bo stand-in");
        assertThat(bo.must("SET seats 5").ask("KICK Ada")).startsWith("FAILED not-allowed a stand-in cannot");

        test.tick(TEN_MINUTES - 21 * SECOND);
        assertThat(comeBack(ada, "HOST")).isEqualTo("HOST you -");
        assertThat(bo.latest("HOST")).isEqualTo("HOST other -");
    }

    @Test
    void aHostWhoIsAloneFindsTheRoomAndTheRoleOnReturning() {
        bo.must("ENTER main");
        goAway(ada, TEN_MINUTES - SECOND);

        assertThat(comeBack(ada, "HOST")).isEqualTo("HOST you -");
        assertThat(ada.latest("ROOM")).isEqualTo("ROOM " + code + " private");
    }

    @Test
    void aHostWhoLeavesOrIsForgottenLosesTheRole() {
        bo.must("RIDE Bo any");
        ada.must("LEAVE room");
        test.tick(1);
        ada.must("ENTER " + code, "RIDE Ada any", "LEAVE").await("HOST");
        assertThat(bo.latest("HOST")).isEqualTo("HOST you Bo");

        ada.must("RIDE Ada any");
        goAway(bo, TEN_MINUTES + 20 * SECOND);
        assertThat(ada.latest("HOST")).isEqualTo("HOST you Ada");
    }

    @Test
    void someoneWhoIsKeptWaitingStandsInForAnIdleHostUntilSheRidesAgain() {
        TestServer brisk = new TestServer(new Schedule(4, new Timing(0, 10), 10), 1);
        TestLineClient host = new TestLineClient(brisk);
        TestLineClient guest = new TestLineClient(brisk).must("ENTER " + host.create("2"), "RIDE Bo any");
        host.must("RIDE Ada any");
        for (int game = 0; game < 2; game++) {
            guest.await("OVER");
            guest.must("READY");
            if (game == 0) {
                assertThat(host.view().isHost()).isTrue();
            }
        }

        assertThat(guest.latest("HOST")).isEqualTo("HOST you Bo stand-in");
        host.must("RIDE Ada any").await("HOST");
        assertThat(host.latest("HOST")).isEqualTo("HOST you Ada");
    }

    @Test
    void aSecondTabGoesOnAsTheSamePlayer() {
        ada.must("RIDE Ada red");

        assertThat(comeBack(ada, "HOST")).isEqualTo("HOST you Ada");
        assertThat(ada.ask("RIDE Ada any")).isEqualTo("OKAY #FF0000");
    }

    @Tag("slow")
    @Test
    void whatIsRememberedOfAbsentPlayersIsBounded() {
        ada.must("ENTER main");
        bo.must("RIDE Bo any").disconnect();
        TestLineClient passerBy = new TestLineClient(test);
        passerBy.disconnect();
        TestLineClient keeper = guest();
        for (int i = 0; i < Players.MAX_REMEMBERED + 1; i++) {
            guest().disconnect();
        }
        for (int i = 0; i < PlayerRegistry.MAX_ABSENT; i++) {
            Server.Connection connection = test.new TestClient().connection;
            connection.handle("HELLO 1");
            connection.close();
        }
        test.tick(17 * SECOND);

        assertThat(passerBy.reconnect()).as("the secret is known").isFalse();
        keeper.must("RIDE Bo any");
        ada.must("ENTER " + code, "SET seats 3");
    }

    @Test
    void aRoomIsCreatedWithAnyNumberOfSeatsThatItCanBeSetTo() {
        ada.must("CREATE 2 private", "SET seats 2");

        assertThat(ada.ask("CREATE 1")).isEqualTo(ada.ask("SET seats 1")).contains("from 2 to 10");
    }
}
