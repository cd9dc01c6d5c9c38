package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.gridarcade.cycles.check.Requirement;
import org.gridarcade.cycles.check.Verdict;
import org.junit.jupiter.api.Test;

class CheckReportTest {
    private final CheckReport report = new CheckReport(new EnumMap<>(Map.of(
            Requirement.UNIQUE_NAMES, new Verdict.Met(),
            Requirement.RIDER_COUNT, new Verdict.NotTried("no seat"),
            Requirement.WINNER, new Verdict.Unmet("GAME STATE", "GAME OVER Ada", "\"PLAYING\""))));

    @Test
    void eachRequirementGetsALine() {
        assertThat(report.text().lines())
                .containsExactly(
                        "met        Names are unique within a game",
                        "not tried  A game has 3 to 10 riders: no seat",
                        "FAILED     The last one riding wins: sent GAME STATE; expected GAME OVER Ada; got \"PLAYING\"",
                        "1 met, 1 failed, 1 not tried.");
    }

    @Test
    void theJsonSaysTheSame() throws IOException {
        assertThat(report.json()).isEqualTo("""
                {"passed":false,"met":1,"failed":1,"notTried":1,"requirements":[\
                {"id":"unique-names","text":"Names are unique within a game","verdict":"met"},\
                {"id":"rider-count","text":"A game has 3 to 10 riders","verdict":"not-tried","reason":"no seat"},\
                {"id":"winner","text":"The last one riding wins","verdict":"failed",\
                "sent":"GAME STATE","expected":"GAME OVER Ada","got":"\\"PLAYING\\""}]}""");
    }

    @Test
    void aPassNeedsAGamePlayedAndNoFailure() {
        Map<Requirement, Verdict> verdicts = new EnumMap<>(Map.of(Requirement.STATE_REPLY, new Verdict.Met()));
        CheckReport growing = new CheckReport(verdicts);
        assertThat(growing.isPass()).isFalse();
        assertThat(growing.text()).endsWith("Not a pass: the check did not see a game played.");

        verdicts.put(Requirement.TURNS, new Verdict.Met());
        assertThat(growing.isPass()).isFalse();
        verdicts.put(Requirement.EDGE_CRASH, new Verdict.Met());
        assertThat(growing.isPass()).isTrue();
        verdicts.put(Requirement.SCORE, new Verdict.Unmet("GET LEADERBOARD", "about 60", "1"));
        assertThat(growing.isPass()).isFalse();
    }
}
