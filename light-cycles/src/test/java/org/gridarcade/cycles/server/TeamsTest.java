package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.replay.ReplayReader;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TeamsTest {
    private static ClassEvening inTeams(int pupils, int seats, int teams, int target) {
        ClassEvening evening = new ClassEvening(seats, target, 1, 0);
        IntStream.range(0, pupils).forEach(i -> evening.join("P" + i, i));
        evening.teacher.must("SET teams " + teams).await("MEMBERS");
        return evening;
    }

    @Test
    void theGameEndsWhenOneTeamIsLeftAndEachOfItsMembersWins() {
        ClassEvening evening = inTeams(4, 4, 2, 10);
        TestServer.TestClient plain = evening.test.new TestClient();
        plain.ask("HELLO 1");
        plain.ask("ENTER " + evening.teacher.view().room().code());
        evening.teacher.must("SET team P2 1", "SET team P1 0");

        evening.playRound();

        assertThat(plain.lines).anyMatch(line -> line.equals("TEAMS 0 1 1 0"));
        assertThat(evening.teacher.heard("DEREZ")).hasSize(2);
        assertThat(evening.teacher.latest("TALLY")).isEqualTo("TALLY P3:1 P2:1");
        assertThat(evening.teacher.latest("POINTS"))
                .isEqualTo("POINTS P3,2,2,here,1,1,1 P2,2,2,here,1,1,1 P0,0,0,here,1,0,0 P1,0,0,here,1,0,0");
    }

    @Test
    void botsMakeTheTeamsEven() {
        ClassEvening evening = inTeams(4, 10, 3, 10);

        assertThat(evening.playRound()).hasSize(6);
        assertThat(evening.teacher.latest("TEAMS")).isEqualTo("TEAMS 0 1 2 0 1 2");
    }

    @Test
    void aClassKeepsItsTeamsAcrossHeatsAndEveryoneRidesBeforeATeamWins() {
        ClassEvening evening = inTeams(25, 10, 2, 5);

        MatchResult result = evening.playMatch();

        assertThat(evening.heats)
                .allSatisfy(heat -> assertThat(heat)
                        .hasSize(10)
                        .filteredOn(name -> Integer.parseInt(name.substring(1)) % 2 == 0)
                        .hasSize(5));
        assertThat(result.scores())
                .hasSize(25)
                .allMatch(score -> result.placeOf(score) == (result.hasWon(score) ? 1 : 2));
        assertThat(result.csv()).contains(",Circles,", ",Squares,");
    }

    @Test
    void aNewcomerJoinsTheSmallestTeamAndTeamsNeedASeatEach() {
        ClassEvening evening = inTeams(3, 4, 2, 10);
        evening.join("Late", 0);
        evening.teacher.await("MEMBERS");

        assertThat(evening.teacher.view().members(1)).containsExactly(Name.of("P1"), Name.of("Late"));
        assertThat(evening.teacher.ask("SET teams 5")).isEqualTo("FAILED not-allowed 5 teams need at least 5 seats");
        assertThat(evening.teacher.ask("SET teams 1")).contains("2 to 5");
        assertThat(evening.teacher.ask("SET team Late 2")).startsWith("FAILED not-allowed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "rush"})
    void aTeamGameReplaysInTheThirdVersion(String rules) {
        TestServer test = new TestServer(new Schedule(4, new Timing(1, 60), 100), 1, decision -> {});
        test.server.setBots(4, Level.EASY);
        test.server.obey(Request.parse("SET rules " + rules));
        test.server.obey(new Request.Hold(true));
        test.server.setPlayers(4);
        test.server.obey(new Request.SetTeams(2));
        test.server.obey(new Request.Hold(false));
        test.tickUntil("PLAYING");
        test.server.room().retire(Name.of("Sprout"));
        test.server.room().retire(Name.of("Blossom"));
        test.tickUntil("GAME OVER Lupin");
        List<String> lines = test.replays.get(0).lines();

        ReplayReader reader = new ReplayReader();
        IntStream.range(0, lines.size()).forEach(i -> reader.add(i + 1, lines.get(i), true));
        assertThat(lines).startsWith("LIGHT CYCLES REPLAY 3", "TEAMS 0 0 1 1");
        assertThat(reader.finish().lines()).isEqualTo(lines);
    }
}
