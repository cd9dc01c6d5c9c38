package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The host stays in control, and nobody waits without a way forward. */
class EveningTest {
    private static final int SECOND = Grid.FRAMES_PER_SECOND;

    private final TestServer test = new TestServer(new Schedule(3 * SECOND, new Timing(0, 10), SECOND), 1);
    private final TestLineClient host = new TestLineClient(test);
    private final String code = host.create("3 public");

    private TestLineClient guest(String name) {
        return new TestLineClient(test).must("ENTER " + code, "RIDE " + name + " any");
    }

    @Test
    void aHoldCallsACountdownOffAndLetsAGameBePlayedOut() {
        List<TestLineClient> riders =
                Stream.of("Ada", "Bo", "Cy").map(this::guest).toList();
        host.await("START");
        host.must("HOLD on");
        riders.forEach(rider -> rider.must("READY"));
        test.tick(100 * SECOND);
        assertThat(host.heard("FRAME")).isEmpty();
        assertThat(riders.get(0).latest("WAIT")).isEqualTo("WAIT hold");
        assertThat(host.view().next().framesLeft()).isEmpty();
        assertThat(host.ask("BEGIN")).startsWith("FAILED not-allowed the room is on hold");

        host.must("HOLD off").await("FRAME");
        host.must("HOLD on");
        test.tick(100 * SECOND);
        assertThat(host.heard("OVER")).hasSize(1);
        assertThat(host.view().isHost()).isTrue();
    }

    @Test
    void aLockKeepsNewSecretsOutAndLetsThoseWhoWereInReturn() {
        TestLineClient ada = guest("Ada").must("ENTER main");
        host.must("LOCK on");
        TestLineClient stranger = new TestLineClient(test);

        assertThat(stranger.ask("ENTER " + code)).startsWith("FAILED locked");
        assertThat(stranger.ask("ROOMS") + stranger.ask("FIND")).doesNotContain(code);
        ada.must("ENTER " + code, "RIDE Ada any");
        host.must("LOCK off");
        stranger.must("ENTER " + code);
    }

    @Test
    void aLockedMainRoomCanBePassedThroughButNotRiddenIn() {
        test.server.setPlayers(3);
        TestLineClient ada = new TestLineClient(test);
        test.seat("Old");
        test.server.obey(new Request.Lock(true));

        assertThat(new TestLineClient(test).ask("RIDE Bo any")).startsWith("FAILED locked");
        assertThat(test.server.answer("127.0.0.2", "ADD USER Bo CYCLE COLOUR red"))
                .contains("locked");
        ada.must("RIDE Ada any");
        test.seat("Older");
    }

    @Test
    void theHostHandsTheRoleOnButAStandInCannot() {
        TestLineClient ada = guest("Ada");
        TestLineClient bo = guest("Bo");
        host.must("ENTER main");
        assertThat(ada.ask("PASS Bo")).startsWith("FAILED not-allowed");

        host.must("ENTER " + code, "PASS Bo");
        test.tick(1);
        assertThat(bo.latest("HOST")).isEqualTo("HOST you Bo");
    }

    @Test
    void theOperatorTakesTheMainRoomByAKeyAndGetsItBackOnLeaving() {
        test.server.setPlayers(4);
        test.server.addHostKey("here", "local"::equals);
        test.server.addHostKey("elsewhere", address -> false);
        TestLineClient pupil = TestLineClient.riding(test, "Ada");
        TestLineClient teacher = new TestLineClient(test);
        assertThat(pupil.ask("HOST elsewhere")).startsWith("FAILED not-allowed");

        teacher.must("HOST here", "HOLD on").await("HOST");
        assertThat(pupil.latest("HOST")).isEqualTo("HOST other -");
        teacher.must("LEAVE room").await("HOST");
        assertThat(pupil.latest("HOST")).isEqualTo("HOST operator -");
        assertThat(pupil.latest("WAIT")).isEqualTo("WAIT nothing");
    }

    @Test
    void friendsOnADefaultServerVoteForBotsAndSeeWhoHasYetTo() {
        test.server.setPlayers(4);
        List<TestLineClient> friends = Stream.of("Ada", "Bo", "Cy")
                .map(name -> TestLineClient.riding(test, name))
                .toList();
        friends.get(0).must("BOTS hard");
        test.tick(100 * SECOND);
        assertThat(friends.get(2).latest("VOTES")).isEqualTo("VOTES Ada,hard Bo,- Cy,-");
        assertThat(friends.get(2).view().may(Action.BOTS)).isTrue();

        friends.get(1).must("BOTS easy");
        assertThat(friends.get(2).must("BOTS normal").await("START")).isOne();
        assertThat(friends.get(2).latest("BOTS")).isEqualTo("BOTS Sprout,easy");
        friends.get(2).await("LOBBY");
        assertThat(friends.get(2).latest("VOTES")).as("for one game").isEqualTo("VOTES Ada,- Bo,- Cy,-");
    }

    @Test
    void someoneWhoNeverVotesCostsTheOthersOneTimer() {
        test.server.setPlayers(4);
        TestLineClient.riding(test, "Lazy");

        assertThat(TestLineClient.riding(test, "Ada").must("BOTS easy").await("START"))
                .isEqualTo(30 * SECOND);
    }

    @Test
    void aHostWhoIsTooBusyHostingToSteerKeepsTheRoleAndThePlace() {
        TestLineClient pupil = guest("Bo");
        host.must("RIDE Ada any");
        for (int game = 0; game < 3; game++) {
            pupil.must("READY");
            host.must("BEGIN").await("OVER");
        }

        assertThat(host.heard("DROPPED")).isEmpty();
        assertThat(host.view().isHost()).isTrue();
    }

    @Test
    void aHostWithoutASeatIsNotOfferedAnotherRoom() {
        Stream.of("Bo", "Cy", "Di").forEach(this::guest);
        TestLineClient last = guest("Ed");
        host.must("HOLD on", "RIDE Ada any").await("MAY");

        assertThat(last.view().may(Action.FIND)).isTrue();
        assertThat(host.view().may(Action.FIND)).isFalse();
    }

    @Test
    void aGuestCannotAddBots() {
        assertThat(guest("Ada").ask("BOTS hard")).startsWith("FAILED not-allowed only the room's host");
    }

    @ParameterizedTest
    @CsvSource({"3,7", "5,34"})
    void someoneWhoLeavesAndRejoinsInEveryFrameCostsOneCountdown(int seats, int seconds) {
        host.must("SET seats " + seats);
        guest("Ada");
        guest("Bo");
        TestLineClient pest = guest("Pest");
        int frames = TestLineClient.framesUntil(test, () -> {
            pest.must("LEAVE", "RIDE Pest any");
            return host.count("FRAME") > 0;
        });

        assertThat(frames).isLessThan(seconds * SECOND);
    }

    @Test
    void norCanTheyStallClassicClients() {
        test.server.setPlayers(3);
        TestLineClient pest = TestLineClient.riding(test, "Pest");
        test.seat("Ada", "Bo");

        int frames = TestLineClient.framesUntil(test, () -> {
            pest.must("LEAVE", "RIDE Pest any");
            return pest.count("FRAME") > 0;
        });

        assertThat(frames).isLessThan(7 * SECOND);
    }

    @Test
    void someoneWhoHasFrozenIsPassedOverAndKeepsTheirPlace() {
        host.must("RIDE Ada any").disconnect();
        TestLineClient bo = guest("Bo").must("READY");
        test.tick(SECOND);
        assertThat(bo.view().next().missing()).isOne();

        guest("Cy").must("READY").await("FRAME");
        assertThat(bo.lastStarters()).containsExactly("Bo", "Cy");
        host.reconnect();
        host.await("PLACES");
        assertThat(host.latest("PLACES")).isEqualTo("PLACES Ada,0,0");
    }

    @Test
    void aGameDuringWhichTheRulesChangeCountsInNoMatch() {
        host.must("RIDE Ada any", "SET bots 2 easy").await("FRAME");
        host.must("SET rules rush").await("OVER");

        assertThat(host.latest("MATCH")).isEqualTo("MATCH 10 0 -");
    }

    @Test
    void aWinOverOnesOwnRiderOrByKickingIsNotEntered() {
        host.must("RIDE Rude any", "RIDE Other any", "BEGIN").await("FRAME");
        host.must("USER Rude GO faster").await("OVER");
        host.must("KICK Other", "SET bots 1 easy", "BEGIN").await("FRAME");
        host.must("KICK Sprout").await("OVER");

        assertThat(host.heard("OVER")).hasSize(2).allMatch(line -> line.startsWith("OVER Rude"));
        assertThat(test.wins).isEmpty();
    }

    @Test
    void ridersWhoTakeAnyColourAreToldApartInEveryHeat() {
        ClassEvening evening = new ClassEvening(10, 99, 1, 0);
        IntStream.range(0, 25).forEach(i -> evening.join("P" + i, i));
        for (int round = 0; round < 5; round++) {
            evening.playRound();

            assertThat(evening.teacher.view().game().orElseThrow().riders())
                    .extracting(Rider::colour)
                    .containsExactlyInAnyOrderElementsOf(Colour.PALETTE);
        }
    }

    @Test
    void theListOfRoomsCountsThoseInLine() {
        IntStream.range(0, 5).forEach(i -> guest("P" + i));

        assertThat(host.ask("ROOMS")).endsWith(code + ",WAITING,3,3,2");
    }
}
