package org.gridarcade.cycles.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.store.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedRidersTest {
    private static final Settings.Player ADA = new Settings.Player("Ada", "red");
    private static final Settings TWO = Settings.NONE.withPlayers(List.of(ADA, new Settings.Player("Bo", "")));

    private static CyclesWindow.Options options(Optional<Name> name) {
        return new CyclesWindow.Options(Optional.empty(), name, Optional.empty(), 60, Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({"Lee,Lee", "Ada,Ada", "bo,Ada"})
    void aNameOnTheCommandLineKeepsTheOtherRiders(String given, String first) {
        CyclesWindow.Options options = options(Optional.of(Name.of(given)));

        Settings saved = options.toSave(options.fillIn(TWO, ""), TWO);

        assertThat(saved.players()).extracting(Settings.Player::name).containsExactly(first, "Bo");
    }

    @Test
    void aRiderWhoIsRemovedFromTheFormIsForgotten() {
        Settings saved = options(Optional.empty()).toSave(TWO.withPlayers(List.of(ADA)), TWO);

        assertThat(saved.players()).containsExactly(ADA);
    }
}
