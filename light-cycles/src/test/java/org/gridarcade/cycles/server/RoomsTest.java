package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class RoomsTest {
    private final TestServer test = new TestServer(new Schedule(4, new Timing(1, 60), 4), 1);
    private final TestServer.TestClient ada = visitor();

    private TestServer.TestClient visitor() {
        TestServer.TestClient line = test.new TestClient();
        line.ask("HELLO 1");
        return line;
    }

    private static String create(TestServer.TestClient creator, String how) {
        return creator.ask("CREATE " + how).split(" ")[1];
    }

    private static String startAgainstBots(TestServer.TestClient rider, int seats) {
        create(rider, String.valueOf(seats));
        rider.ask("ADD USER Ada CYCLE COLOUR red");
        return rider.ask("BOTS easy");
    }

    @Test
    void publicRoomsAreListedAndPrivateOnesNeedTheirCode() {
        String open = create(ada, "4");
        ada.ask("ADD USER Ada CYCLE COLOUR red");
        String hidden = create(visitor(), "3 private");
        TestServer.TestClient bo = visitor();

        assertThat(bo.ask("ROOMS")).isEqualTo("OKAY main,IDLE,0,0 " + open + ",WAITING,1,4");
        assertThat(bo.ask("ENTER AAAAAA")).startsWith("FAILED there is no room AAAAAA");
        assertThat(bo.ask("ENTER " + hidden.toLowerCase(Locale.ROOT))).isEqualTo("OKAY " + hidden);
        assertThat(bo.ask("CREATE 11")).contains("from 2 to 10");
        test.tick(1);
        assertThat(bo.view().room()).isEqualTo(new Notice.Room(new RoomCode(hidden), true));
    }

    @Test
    void aRoomsGameEntersTheServersBoardAndClassicClientsSeeNoneOfIt() {
        TestServer.TestClient others = visitor();
        others.ask("ENTER " + create(ada, "3"));
        others.ask("ADD USER Ada CYCLE COLOUR red");
        ada.ask("ADD USER Bo CYCLE COLOUR blue");
        others.ask("ADD USER Cy CYCLE COLOUR lime");
        test.tick(4);
        ada.ask("USER Bo GO faster");
        ada.ask("USER Bo GO faster");
        test.tick(60);

        assertThat(test.ask("GET LEADERBOARD")).isEqualTo("OKAY Bo:118");
        assertThat(test.ask("GAME STATE")).isEqualTo("IDLE");
        assertThat(test.broadcasts).isEmpty();
    }

    @Test
    void aSeedDealsCreatedRoomsTheSameStartsWhateverTheirCodes() {
        List<String> starts = startsOfTwoRooms(1, 10);

        assertThat(starts).doesNotHaveDuplicates().isEqualTo(startsOfTwoRooms(1, 11));
        assertThat(starts).doesNotContainAnyElementsOf(startsOfTwoRooms(2, 10));
    }

    private static List<String> startsOfTwoRooms(long seed, long seedOfCodes) {
        TestServer seeded = new TestServer(Schedule.STANDARD, seed, new Random(seedOfCodes), Runnable::run);
        return Stream.generate(() -> {
                    TestLineClient host = new TestLineClient(seeded);
                    host.create("2");
                    host.must("RIDE Ada red", "RIDE Bo blue", "BEGIN").await("START");
                    return host.latest("START");
                })
                .limit(2)
                .toList();
    }

    @Test
    void botsFillTheFreeSeatsForOneGameAndAreLimited() {
        test.server.limits().set(Limit.BOTS, 40);
        assertThat(startAgainstBots(ada, 10)).isEqualTo("OKAY");
        IntStream.range(0, 3)
                .forEach(i -> assertThat(startAgainstBots(visitor(), 10)).isEqualTo("OKAY"));
        assertThat(startAgainstBots(visitor(), 10)).contains("at most 40 bots");
        test.tick(20);
        assertThat(ada.view().game().orElseThrow().riding()).hasSize(10);

        test.tick(60);

        assertThat(ada.view().lobby()).isEqualTo(new Notice.Lobby(10, List.of()));
        assertThat(startAgainstBots(visitor(), 10)).isEqualTo("OKAY");
    }

    @Test
    void botsLeaveARoomThatPeopleHaveLeft() {
        test.server.limits().set(Limit.BOTS, 18);
        for (int i = 0; i < 10; i++) {
            assertThat(startAgainstBots(ada, 10)).isEqualTo("OKAY");
            test.tick(2);
        }
    }

    @Test
    void movingOnFreesASeatAndAnEmptyRoomGoesAway() {
        create(ada, "3");
        ada.ask("ADD USER Ada CYCLE COLOUR red");
        test.tick(1000);
        ada.ask("ENTER main");
        test.tick(11_999);
        assertThat(test.server.createdRooms()).isOne();

        test.tick(1);

        assertThat(test.server.createdRooms()).isZero();
    }

    @Test
    void roomsAreLimitedButEmptyOnesMakeWay() {
        String early = create(ada, "3 private");
        IntStream.range(0, 300).forEach(i -> create(ada, "3"));
        assertThat(ada.ask("ENTER " + early)).startsWith("OKAY");
        IntStream.range(0, 255)
                .forEach(i -> assertThat(visitor().ask("CREATE 3")).startsWith("OKAY"));

        assertThat(visitor().ask("CREATE 3")).contains("256 rooms already");
        assertThat(Protocol.bytes(ada.ask("ROOMS"))).isLessThan(1100);
    }

    @Test
    void aFaultInOneRoomEndsThatGameAlone() {
        AtomicBoolean broken = new AtomicBoolean();
        TestServer shaky = new TestServer(Schedule.STANDARD, 1, decision -> {
            if (broken.getAndSet(false)) {
                throw new IllegalStateException("planted");
            }
            decision.run();
        });
        List<TestServer.TestClient> riders = List.of(shaky.new TestClient(), shaky.new TestClient());
        riders.forEach(rider -> rider.ask("HELLO 1"));
        riders.forEach(rider -> startAgainstBots(rider, 3));
        shaky.tick(70);
        broken.set(true);
        shaky.tick(4);

        assertThat(riders).map(rider -> rider.view().phase()).containsExactly(Phase.WAITING, Phase.PLAYING);
        assertThat(riders.get(0)
                        .view()
                        .game()
                        .flatMap(GameView::outcome)
                        .orElseThrow()
                        .winner())
                .isEmpty();
        assertThat(riders.get(0).ask("ADD USER Ada CYCLE COLOUR red")).isEqualTo("OKAY");
    }
}
