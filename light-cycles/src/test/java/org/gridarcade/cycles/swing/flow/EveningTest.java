package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.swing.arena.Scenes;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the window says and offers through an evening: waits, votes, tables and teams. */
class EveningTest {
    @Test
    void aHoldAndALockAreToldToEveryone() {
        WindowFixture fixture = new WindowFixture(0);
        WindowFixture.TestWindow ada = fixture.open().host(3, "Ada");
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        ada.ask("HOLD on");
        ada.ask("LOCK on");
        WindowFixture.TestWindow late = fixture.open().join("Cy");

        assertThat(RoomCaptions.reason(ada.room())).contains("No game begins until you end the hold.");
        assertThat(RoomCaptions.reason(bo.room())).contains("No game begins until the host ends the hold.");
        assertThat(RoomCaptions.room(bo.room())).contains("Locked");
        assertThat(Captions.status(late.session())).get().asString().contains("locked");
    }

    @Test
    void thoseWhoWaitSeeWhoHasYetToVote() {
        WindowFixture fixture = new WindowFixture(5);
        List<WindowFixture.TestWindow> three = Stream.of("Ada", "Bo", "Cy")
                .map(name -> fixture.open().join(name))
                .toList();
        three.get(1).ask("BOTS easy");
        fixture.pass(0.3);
        assertThat(RoomCaptions.votes(three.get(0).room())).contains("For bots: Bo (easy)\nYet to vote: Ada, Cy");

        three.forEach(window -> window.ask("BOTS easy"));
        fixture.pass(1);

        assertThat(three).allMatch(window -> window.session().isRiding());
    }

    @Test
    void aTableThatIsOpenWhenItsMatchEndsStaysThroughTheNext() {
        WindowFixture fixture = new WindowFixture(0);
        WindowFixture.TestWindow host = fixture.open().host(2, "Teacher");
        host.ask("LEAVE");
        host.ask("SET match 2");
        WindowFixture.TestWindow ada = fixture.open().join("Ada");
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        bo.crash();
        host.session().tables().open(Tables.Which.RUNNING);
        for (int game = 0; game < 2; game++) {
            List.of(ada, bo).forEach(window -> window.tap(KeyBindings.RIDE));
            fixture.pass(2);
            bo.crash();
        }

        assertThat(host.navigator.screen()).isEqualTo(Navigator.Screen.TABLE);
        assertThat(host.session().tables().shown().orElseThrow().csv())
                .endsWith("1,\"Ada\",,2,2,2\r\n2,\"Bo\",,0,2,0\r\n");
        assertThat(host.session()
                        .tables()
                        .of(Tables.Which.RUNNING)
                        .orElseThrow()
                        .rounds())
                .isEqualTo(1);
        host.tap(KeyBindings.LEAVE);
        assertThat(host.navigator.screen()).isEqualTo(Navigator.Screen.RESULT);
    }

    @Test
    void aFileIsReplacedOnlyWithConsentAndAFailureIsSaid(@TempDir Path folder) throws IOException {
        MatchResult table = new MatchResult(3, 0, Optional.empty(), List.of());
        Path file = Files.writeString(folder.resolve("class.csv"), "marks");

        assertThat(Tables.save(table, folder.resolve("class").toString(), existing -> false))
                .isEqualTo("Not saved.");
        assertThat(file).hasContent("marks");
        assertThat(Tables.save(table, file.toString(), existing -> true)).isEqualTo("Saved as " + file);
        assertThat(Files.readString(file)).isEqualTo(table.csv());
        assertThat(Tables.save(table, folder.resolve("gone/class.csv").toString(), existing -> true))
                .startsWith("Not saved")
                .endsWith("does not exist");
    }

    @Test
    void aSoloTeamGameIsEvenIsWonByATeamReplaysAndSetsNoRecord() {
        WindowFixture fixture = new WindowFixture(0);
        WindowFixture.TestWindow ada = fixture.open();
        ada.navigator.preferences().setOpponents(new Opponents(2, Level.EASY));
        ada.navigator.preferences().setTeams(2);
        ada.navigator.play(WindowFixture.typed("Ada"));
        ada.crash();
        ada.tap(KeyBindings.SKIP);
        fixture.pass(5);

        GameView game = ada.room().game().orElseThrow();
        Team winners = Team.winnerOf(game).orElseThrow();
        assertThat(game.teams().ofRiders()).containsExactlyInAnyOrder(0, 0, 1, 1);
        assertThat(GameResult.of(ada.session()).orElseThrow().headline())
                .isEqualTo(
                        Team.of(game, Name.of("Ada")).orElseThrow().equals(winners)
                                ? "Your team wins!"
                                : winners.label() + " win");
        assertThat(ada.soloGames).isEmpty();
        ada.tap(KeyBindings.REPLAY, KeyEvent.VK_END);
        assertThat(ada.navigator.replayPlayer().orElseThrow().ending())
                .get()
                .asString()
                .endsWith(winners.label() + " win");
    }

    @Test
    void aRiderWhoHasYetToRideShowsTheirTeamsPoints() {
        GameView plain = Scenes.game();
        GameView game = new GameView(
                new Notice.Start(plain.timing(), plain.riders(), plain.riding(), new Teams(List.of(0, 1, 1))));
        MatchScore mate = new MatchScore(Name.of("Di"), 8, 8, MatchScore.Presence.HERE, 1, 1, OptionalInt.of(1));
        MatchTable table = new MatchTable(10, 1, Optional.empty(), List.of(mate), Notice.Match.Stage.OPEN);

        assertThat(IntStream.range(0, 3).map(rider -> table.totalOf(game, rider)))
                .containsExactly(0, 8, 8);
    }

    @Test
    void nextRoundAfterACrashPlaysTheBotsGameOutAndNamesItsWinner() {
        WindowFixture fixture = new WindowFixture(0);
        WindowFixture.TestWindow ada = fixture.open();
        ada.navigator.play(WindowFixture.typed("Ada"));
        ada.crash();
        GameView first = ada.room().game().orElseThrow();

        ada.navigator.rideNext();
        for (int tenths = 0; tenths < 60 && !ada.session().isRiding(); tenths++) {
            fixture.pass(0.1);
        }

        assertThat(ada.session().isRiding()).isTrue();
        assertThat(Captions.arena(ada.session()))
                .contains(first.outcome().flatMap(Outcome::winner).orElseThrow() + " won the last game.");
    }
}
