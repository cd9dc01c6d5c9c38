package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

/** Nobody is locked out by what others do with rooms, bots and watchers. */
class RoomLimitsTest {
    private static final int SECOND = Grid.FRAMES_PER_SECOND;

    /** Cycles stay parked and there is no time limit, so that a game of people never ends by itself. */
    private final TestServer test = new TestServer(new Schedule(4, new Timing(0, 0), 4), 1);

    private TestServer.TestClient visitor() {
        TestServer.TestClient client = test.new TestClient();
        assertThat(client.ask("HELLO 1")).startsWith("OKAY");
        return client;
    }

    private static String create(TestServer.TestClient creator, int seats) {
        String reply = creator.ask("CREATE " + seats);
        assertThat(reply).startsWith("OKAY");
        return reply.split(" ")[1];
    }

    private static String startAgainstBots(TestServer.TestClient rider, int seats) {
        create(rider, seats);
        rider.ask("ADD USER Ada CYCLE COLOUR red");
        return rider.ask("BOTS easy");
    }

    private static void startAlone(TestServer.TestClient rider) {
        create(rider, 3);
        List.of("A", "B", "C").forEach(name -> rider.ask("ADD USER " + name + " CYCLE COLOUR #00000" + name));
    }

    @Test
    void thirtyPeopleEachRideAgainstThreeBots() {
        assertThat(Stream.generate(() -> startAgainstBots(visitor(), 4)).limit(30))
                .containsOnly("OKAY");
    }

    @Test
    void aCrowdInTheMainRoomBarsNoOtherRoom() {
        String code = create(visitor(), 3);
        IntStream.range(0, 500).forEach(i -> visitor());

        assertThat(visitor().ask("ENTER " + code)).isEqualTo("OKAY " + code);
    }

    @Test
    void aRoomsWatchersAreLimitedAndTheOperatorIsToldOnce() {
        test.server.limits().set(Limit.WATCHERS, 2);
        String code = create(visitor(), 3);
        visitor().ask("ENTER " + code);

        assertThat(Stream.generate(() -> visitor().ask("ENTER " + code)).limit(3))
                .containsOnly("FAILED 2 clients are watching already");
        assertThat(test.log).containsOnlyOnce("limit reached: watchers=2; raise it with --limit watchers=N");

        test.server.limits().set(Limit.WATCHERS, 3);
        assertThat(visitor().ask("ENTER " + code)).startsWith("OKAY");
    }

    @Test
    void aRoomIsStillThereTenMinutesAfterItsCreatorLostThePage() {
        TestServer.TestClient creator = visitor();
        String code = create(creator, 7);
        creator.connection.close();
        test.tick(10 * 60 * SECOND - 1);

        TestServer.TestClient friend = visitor();
        assertThat(friend.ask("ENTER " + code)).isEqualTo("OKAY " + code);
        test.tick(2);
        assertThat(friend.view().lobby().seats()).isEqualTo(7);
    }

    @Test
    void aDesertedGameFreesItsBotsAndItsRoom() {
        test.server.limits().set(Limit.ROOMS, 1);
        test.server.limits().set(Limit.BOTS, 9);
        TestServer.TestClient deserter = visitor();
        startAgainstBots(deserter, 10);
        test.tick(SECOND);
        deserter.connection.close();
        test.tick(SECOND);
        assertThat(visitor().ask("CREATE 3")).contains("rooms already");

        test.tick(15 * SECOND);

        assertThat(startAgainstBots(visitor(), 10)).isEqualTo("OKAY");
    }

    @Test
    void anEmptyRoomKeepsItsBotsUnlessOthersHaveTakenThem() {
        test.server.limits().set(Limit.BOTS, 3);
        TestServer.TestClient host = visitor();
        host.ask("USE line");
        String code = create(host, 4);
        host.ask("SET bots 3 hard");
        assertThat(settingsOnReturning(host, code, () -> {})).isEqualTo("SETTINGS 4 3 hard 10 classic");

        Runnable othersTakeTheBots =
                () -> assertThat(startAgainstBots(visitor(), 4)).isEqualTo("OKAY");

        assertThat(settingsOnReturning(host, code, othersTakeTheBots)).isEqualTo("SETTINGS 4 0 hard 10 classic");
    }

    private String settingsOnReturning(TestServer.TestClient client, String code, Runnable meanwhile) {
        client.ask("ENTER main");
        test.tick(SECOND);
        meanwhile.run();
        client.lines.clear();
        client.ask("ENTER " + code);
        test.tick(2);
        return client.lines.stream()
                .filter(line -> line.startsWith("SETTINGS"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theVoteForBotsIsOfferedOnlyWhileOtherRoomsLeaveEnough() {
        test.server.limits().set(Limit.BOTS, 4);
        test.server.setPlayers(3);
        TestLineClient ada = TestLineClient.riding(test, "Ada");
        test.tick(SECOND);
        assertThat(ada.view().may(Action.BOTS)).isTrue();

        TestLineClient other = new TestLineClient(test);
        other.create("4 private");
        other.must("SET bots 3 easy");
        test.tick(SECOND);
        assertThat(ada.view().may(Action.BOTS)).isFalse();
        assertThat(ada.view().votes()).isEmpty();
        assertThat(test.log).contains("limit reached: bots=4; raise it with --limit bots=N");
        assertThat(ada.ask("BOTS easy")).startsWith("FAILED too-many-bots");

        other.must("SET bots 2 easy");
        test.tick(SECOND);
        assertThat(ada.view().may(Action.BOTS)).isTrue();
        ada.must("BOTS easy").await("START");
    }

    @Test
    void findingARoomIsOfferedOnlyWhileItCannotFail() {
        test.server.limits().set(Limit.ROOMS, 1);
        TestLineClient ada = TestLineClient.riding(test, "Ada");
        test.tick(SECOND);
        assertThat(ada.view().may(Action.FIND)).isTrue();

        TestLineClient other = new TestLineClient(test);
        other.create("4 public");
        other.must("LOCK on");
        test.tick(SECOND);
        assertThat(ada.view().may(Action.FIND)).isFalse();
        assertThat(ada.ask("FIND")).startsWith("FAILED too-many-rooms");

        other.must("LEAVE room");
        test.tick(SECOND);
        assertThat(ada.view().may(Action.FIND)).isTrue();
        ada.must("FIND");
    }

    @Test
    void emptyRoomsAreNotListed() {
        String waiting = create(visitor(), 3);
        TestServer.TestClient restless = visitor();
        IntStream.range(0, 45).forEach(i -> create(restless, 3));
        restless.ask("ENTER main");

        assertThat(restless.ask("ROOMS")).isEqualTo("OKAY main,IDLE,0,0 " + waiting + ",WAITING,0,3");
    }

    @Test
    void aClientThatStartsGamesAndMovesOnHoldsOneRoomAndCostsNobodyElseTheirs() {
        test.server.limits().set(Limit.ROOMS, 4);
        TestServer.TestClient away = visitor();
        String shared = create(away, 3);
        away.connection.close();
        TestServer.TestClient restless = visitor();
        for (int i = 0; i < 10; i++) {
            startAlone(restless);
            test.tick(10);
        }

        assertThat(visitor().ask("CREATE 3")).startsWith("OKAY");
        assertThat(visitor().ask("ENTER " + shared)).isEqualTo("OKAY " + shared);
    }
}
