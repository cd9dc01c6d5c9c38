package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostTest {
    private final TestServer test = new TestServer(new Schedule(4, Timing.STANDARD, 200), 1);
    private final TestLineClient ada = new TestLineClient(test);
    private final String code = ada.create("4 private");

    private TestLineClient guest() {
        return new TestLineClient(test).must("ENTER " + code);
    }

    @Test
    void twoFriendsStartWhenTheTimerEndsWhichAJoinerStartsAgain() {
        ada.must("RIDE Ada red");
        test.tick(1000);
        assertThat(ada.latest("NEXT")).isEqualTo("NEXT - 1 0 0 Ada,#FF0000,waiting");
        guest().must("RIDE Bo blue");
        test.tick(100);
        assertThat(ada.latest("NEXT")).isEqualTo("NEXT 500 0 0 0 Ada,#FF0000,waiting Bo,#0000FF,waiting");
        guest().must("RIDE Cy any");

        assertThat(ada.await("START")).isEqualTo(600);
    }

    @ParameterizedTest
    @ValueSource(strings = {"BEGIN", "READY", "SET seats 2"})
    void twoAtOneKeyboardDuelWithNoBots(String request) {
        ada.must("RIDE Ada any");
        assertThat(ada.ask("BEGIN")).startsWith("FAILED not-allowed a game needs two riders");
        ada.must("RIDE Bo any", request);

        assertThat(ada.await("START")).isEqualTo(1);
        assertThat(ada.lastStarters()).containsExactly("Ada", "Bo");
    }

    @Test
    void afterACrashTheBotsGameIsPlayedOutUnseenAndItsTrueResultCounts() {
        ada.must("RIDE Ada any", "SET bots 3 easy", "BEGIN");
        ada.await("FRAME");
        IntStream.range(0, 4).forEach(turn -> ada.ask("USER Ada GO faster"));
        ada.await("DEREZ");
        test.tick(20);
        assertThat(ada.heard("OVER")).isEmpty();

        ada.must("READY");

        assertThat(ada.await("START")).isLessThan(4 * Grid.FRAMES_PER_SECOND);
        assertThat(ada.heard("WAIT")).contains("WAIT bots");
        assertThat(ada.heard("DEREZ")).noneMatch(line -> line.contains("retired"));
        assertThat(ada.view().scores()).extracting(MatchScore::total).containsExactly(3, 2, 1, 0);
        assertThat(ada.lastStarters()).containsExactly("Ada", "Sprout", "Blossom", "Lupin");
    }

    @Test
    void aFriendWhoIsOnlyWatchingIsShownAndComesBeforeBots() {
        TestLineClient bo = guest();
        ada.must("RIDE Ada any", "SET bots 3 easy");
        test.tick(100);
        assertThat(ada.view().next().watching()).isEqualTo(1);
        assertThat(ada.heard("START")).isEmpty();

        bo.must("RIDE Bo any");
        List<Rider> shown =
                ada.view().next().riders().stream().map(NextRider::rider).toList();
        ada.await("START");

        assertThat(ada.lastStarters()).containsExactly("Ada", "Bo", "Sprout", "Blossom");
        assertThat(ada.latest("START"))
                .contains(shown.get(1).name() + "," + shown.get(1).colour());
    }

    @ParameterizedTest
    @ValueSource(strings = {"BEGIN", "SET seats 3", "SET bots 1 easy", "SET match 5", "KICK Ada", "HOST guess"})
    void aGuestCannotRunTheRoom(String request) {
        ada.must("RIDE Ada any");

        assertThat(guest().must("RIDE Bo any").ask(request)).startsWith("FAILED not-allowed");
    }

    @Test
    void aKickedPlayerIsToldAndAllTheirRidersLeaveTheLineAndTheGame() {
        TestLineClient guests = guest();
        ada.must("SET seats 2", "RIDE Ada any");
        guests.must("RIDE Bo any", "RIDE Cy any").await("FRAME");

        ada.must("KICK Cy").await("OVER");

        assertThat(guests.heard("DROPPED")).containsExactly("DROPPED Bo kicked", "DROPPED Cy kicked");
        assertThat(guests.view().places()).isEmpty();
        assertThat(ada.latest("OVER")).startsWith("OVER Ada");
        assertThat(ada.ask("KICK Zed")).startsWith("FAILED no-such-rider");
    }

    @Test
    void theHostAloneIsToldWhoWaitsBehindTheNextGame() {
        ada.must("SET seats 2");
        TestLineClient guests = guest().must("RIDE Bo any", "RIDE Cy any");
        guest().must("RIDE Di any");
        guests.must("RIDE Eve any");
        test.tick(1);
        assertThat(ada.latest("QUEUE")).isEqualTo("QUEUE Bo Cy");
        assertThat(guests.heard("QUEUE")).containsExactly("QUEUE");

        ada.must("KICK Di").await("QUEUE");

        assertThat(ada.latest("QUEUE")).isEqualTo("QUEUE Cy");

        ada.disconnect();
        guests.must("LEAVE");
        ada.reconnect();
        test.tick(1);

        assertThat(ada.latest("QUEUE")).isEqualTo("QUEUE");
    }

    @Test
    void theLongestQueueFitsADatagram() {
        for (int i = 100; i < 150; i++) {
            guest().must("RIDE " + "界".repeat(9) + "__" + i + " any");
        }
        test.tick(1);

        assertThat(ada.view().queue()).hasSize(30);
        assertThat(Protocol.bytes(ada.latest("QUEUE"))).isLessThan(Protocol.MAX_DATAGRAM_BYTES - 80);
    }

    @Test
    void aRiderStandsInBeforeAWatcherAndTheSettingsStay() {
        TestLineClient watcher = guest();
        TestLineClient bo = guest().must("RIDE Bo any");
        ada.must("SET seats 6", "SET bots 2 hard", "SET match 20").disconnect();
        test.tick(299);
        assertThat(bo.latest("HOST")).isEqualTo("HOST other -");
        test.tick(2);
        assertThat(bo.latest("HOST")).isEqualTo("HOST you Bo stand-in");

        bo.must("ENTER main");
        test.tick(1);
        assertThat(watcher.view().isHost()).isTrue();
        watcher.must("ENTER main");
        test.tick(100);
        TestLineClient later = guest();
        test.tick(1);

        assertThat(later.view().isHost()).isTrue();
        assertThat(later.latest("SETTINGS")).isEqualTo("SETTINGS 6 2 hard 20 classic");
    }

    @Test
    void aWatcherWhoInheritedTheRoleHandsItToTheFirstWhoRides() {
        TestLineClient projector = guest();
        ada.must("LEAVE room", "ENTER " + code);
        test.tick(1);
        assertThat(projector.view().isHost()).isTrue();

        ada.must("RIDE Ada any").await("HOST");
        ada.must("LEAVE");
        guest().must("RIDE Bo any");
        test.tick(1);

        assertThat(ada.view().isHost()).isTrue();
    }

    @Test
    void aRunningRoomIsListedWithTheSeatsThatPeopleCanHave() {
        String open = ada.create("8 public");
        ada.must("RIDE Ada any", "RIDE Bo any", "SET bots 2 easy", "BEGIN").await("START");
        assertThat(ada.ask("ROOMS")).as("in the countdown").endsWith(open + ",PLAYING,2,8");

        ada.await("FRAME");

        assertThat(ada.ask("ROOMS")).endsWith(open + ",PLAYING,2,8");
    }

    @Test
    void aSeatThatIsFreeNowIsListedBeforeOneInANextGame() {
        String waiting = new TestLineClient(test).create("4 public");
        String playing = ada.create("8 public");
        ada.must("RIDE Ada any", "RIDE Bo any", "BEGIN").await("FRAME");

        assertThat(ada.ask("ROOMS")).endsWith(waiting + ",WAITING,0,4 " + playing + ",PLAYING,2,8");
    }

    @Test
    void theMainRoomIsHostedByWhoeverShowsItsKey() {
        test.server.setHostKey("sesame");
        test.server.setPlayers(4);
        TestLineClient early = TestLineClient.riding(test, "Bo");
        test.tick(1);
        assertThat(early.latest("HOST")).isEqualTo("HOST nobody -");

        TestLineClient.riding(test, "Cy").must("HOST sesame", "BEGIN").await("START");

        assertThat(early.latest("HOST")).isEqualTo("HOST other Cy");
        assertThat(early.latest("SETTINGS")).isEqualTo("SETTINGS 4 0 normal 10 classic");
    }

    @Test
    void aDesertedGameEndsAndFreesItsBots() {
        test.server.limits().set(Limit.BOTS, 3);
        ada.must("RIDE Ada any", "SET bots 3 easy").await("FRAME");
        TestLineClient bo = new TestLineClient(test);
        bo.create("4");
        assertThat(bo.ask("SET bots 3 easy")).startsWith("FAILED too-many-bots");

        ada.must("ENTER main");
        test.tick(1);

        bo.must("SET bots 3 easy");
        assertThat(guest().ask("GAME STATE")).isEqualTo("WAITING");
    }

    @Test
    void findJoinsPeopleWhoHaveASeatToSpareOrOpensARoom() {
        String opened = ada.ask("FIND");
        assertThat(ada.must("RIDE Ada any", "SET seats 2").ask("FIND")).startsWith(opened);
        TestLineClient bo = new TestLineClient(test);
        assertThat(bo.ask("FIND")).isEqualTo(opened).doesNotContain(code);
        bo.must("RIDE Bo any");

        assertThat(new TestLineClient(test).ask("FIND")).startsWith("OKAY").isNotEqualTo(opened);
    }

    @Test
    void findPrefersAWaitingRiderToWatchers() {
        test.server.setPlayers(3);
        new TestLineClient(test);
        new TestLineClient(test);
        TestLineClient bo = new TestLineClient(test);
        String waitingRoom = bo.create("4 public");
        bo.must("RIDE Bo any");

        assertThat(new TestLineClient(test).ask("FIND")).isEqualTo("OKAY " + waitingRoom);
    }

    @Test
    void theNameAndColourOfSomeoneWhoLeftAreFreeOnceTheirGameIsOver() {
        TestLineClient bo = guest().must("RIDE Bo blue");
        ada.must("SET match 0", "RIDE Ada red", "BEGIN");
        ada.await("FRAME");
        bo.must("LEAVE");
        TestLineClient boAgain = guest();
        assertThat(boAgain.ask("RIDE Bo blue")).startsWith("FAILED name-taken");
        ada.await("OVER");

        boAgain.must("RIDE Bo blue");

        ada.await("START");
        assertThat(ada.lastStarters()).containsExactlyInAnyOrder("Ada", "Bo");
    }
}
