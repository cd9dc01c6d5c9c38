package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.SoloGame;
import org.junit.jupiter.api.Test;

class PersonalRecordsTest {
    private final PersonalRecords records = new PersonalRecords(List.of(), game -> {});

    private Optional<String> play(Level level, boolean won, int wall) {
        return records.add(new SoloGame(RuleSet.CLASSIC, level, won, wall));
    }

    @Test
    void eachLevelAndSetOfRulesHasItsOwnRecordAndBreakingItIsNews() {
        assertThat(play(Level.EASY, true, 100)).contains("Your first win!");
        assertThat(play(Level.EASY, true, 50)).contains("New record: 2 wins in a row!");
        assertThat(play(Level.EASY, false, 900)).contains("New record: your longest wall!");
        assertThat(play(Level.EASY, true, 10)).isEmpty();

        assertThat(records.of(RuleSet.CLASSIC, Level.EASY)).isEqualTo(new PersonalRecord(4, 3, 1, 2, 900));
        assertThat(records.of(RuleSet.RUSH, Level.EASY)).isEqualTo(PersonalRecord.NONE);
        assertThat(records.of(RuleSet.CLASSIC, Level.HARD)).isEqualTo(PersonalRecord.NONE);
    }
}
