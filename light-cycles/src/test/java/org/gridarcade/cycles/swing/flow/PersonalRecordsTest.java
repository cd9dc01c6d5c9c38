package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.SoloGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PersonalRecordsTest {
    private final PersonalRecords records = new PersonalRecords(List.of(), game -> {});

    private Optional<String> play(Level level, boolean won, int wall) {
        return records.add(new SoloGame(RuleSet.CLASSIC, level, won, wall));
    }

    /** Plays games such as "easy:WWL hard:L". */
    private void play(String games) {
        for (String run : games.split(" ", -1)) {
            String[] parts = run.split(":", -1);
            parts[1].chars().forEach(result -> play(Level.named(parts[0]).orElseThrow(), result == 'W', 1));
        }
    }

    @ParameterizedTest
    @CsvSource({"EASY,W,", "EASY,WLW,", "EASY,LWW,CASUAL", "EASY,LLWLL,", "EASY,WWLLL,NOVICE", "HARD,WW,", "NOVICE,LLL,"
    })
    void twoWinsInARowSuggestAStepUpAndThreeLossesAStepDown(Level level, String results, Level suggested) {
        play(level + ":" + results);

        assertThat(records.stepFrom(RuleSet.CLASSIC, level)).isEqualTo(Optional.ofNullable(suggested));
    }

    @ParameterizedTest
    @CsvSource({
        "novice:WW normal:WL hard:L,NORMAL",
        "easy:WW hard:LLL,CASUAL",
        "normal:WLLL,CASUAL",
        "easy:LLL hard:L,NOVICE",
        "hard:WW,HARD"
    })
    void aRecordPointsToALevelUnderItsOwnRules(String games, Level fitting) {
        play(games);

        assertThat(records.fittingLevel(RuleSet.CLASSIC)).contains(fitting);
        assertThat(records.fittingLevel(RuleSet.RUSH)).isEmpty();
    }

    @Test
    void eachLevelAndSetOfRulesHasItsOwnRecordAndBreakingItIsNews() {
        assertThat(play(Level.EASY, true, 100)).contains("Your first win!");
        assertThat(play(Level.EASY, true, 50)).contains("New record: 2 wins in a row!");
        assertThat(play(Level.EASY, false, 900)).contains("New record: your longest wall!");
        assertThat(play(Level.EASY, true, 10)).isEmpty();

        assertThat(records.of(RuleSet.CLASSIC, Level.EASY)).isEqualTo(new PersonalRecord(4, 3, 1, 2, 900, 0));
        assertThat(records.of(RuleSet.RUSH, Level.EASY)).isEqualTo(PersonalRecord.NONE);
        assertThat(records.of(RuleSet.CLASSIC, Level.HARD)).isEqualTo(PersonalRecord.NONE);
    }
}
