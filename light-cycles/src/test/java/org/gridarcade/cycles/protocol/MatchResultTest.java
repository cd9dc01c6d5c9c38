package org.gridarcade.cycles.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchResultTest {
    private static String cellOf(String name) {
        MatchScore row = new MatchScore(Name.of(name), 1, 1, MatchScore.Presence.HERE, 1, 1, OptionalInt.empty());
        return new MatchResult(1, 1, Optional.empty(), List.of(row)).csv().split("\"")[1];
    }

    @ParameterizedTest
    @ValueSource(strings = {"007", "1e5", "1.10", "1-2", "TRUE", "false", "Mar-1", "2SEPT", "5pm", "1234567890123456"})
    void aNameThatASpreadsheetWouldConvertIsMarkedAsText(String name) {
        assertThat(cellOf(name)).isEqualTo(name + "\u200E");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mark1", "Julia07", "May", "2pac", "E1", "Trueman", "42", "Zoë"})
    void anyOtherIsLeftAlone(String name) {
        assertThat(cellOf(name)).isEqualTo(name);
    }
}
