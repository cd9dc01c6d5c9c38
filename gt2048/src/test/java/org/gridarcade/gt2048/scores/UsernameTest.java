package org.gridarcade.gt2048.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsernameTest {
    @ParameterizedTest
    @ValueSource(strings = {"Ada Lovelace", "Zoë", "李雷", "100%s", "<b>@x</b>", "42", "👩\u200D💻"})
    void aNameIsAnyPrintableTextTrimmed(String name) {
        assertThat(new Username(" \t" + name + "\u00A0 ")).hasToString(name);
    }

    @ParameterizedTest
    @CsvSource({"ada, ADA", "Zoë, ZOË", "Zoë, Zoe\u0308", "Straße, STRASSE", "ẞ, ß", "Οδός, ΟΔΌΣ"})
    void aNameIsTheSameUserInAnyLetterCase(String one, String other) {
        assertThat(new Username(one)).isEqualTo(new Username(other)).hasSameHashCodeAs(new Username(other));
    }

    @Test
    void anAccentMakesAnotherUser() {
        assertThat(new Username("Zoë")).isNotEqualTo(new Username("Zoe"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "é", "e\u0301", "🎲"})
    void aNameHasUpTo32Characters(String character) {
        assertThat(new Username(character.repeat(32)).toString().codePoints()).hasSize(32);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Username(character.repeat(33)))
                .withMessageContaining("at most 32");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, '\t', '\n', 0x1B, 0x7F, 0x9B, 0x200B, 0x2028, 0x202E, 0xD800})
    void controlCharactersAreRefused(int character) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Username("a" + (char) character + "b"))
                .withMessageContaining("control characters");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "\u00A0", "\u200D"})
    void anInvisibleNameIsRefused(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Username(name))
                .withMessageContaining("visible");
    }
}
