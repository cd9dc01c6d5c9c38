package org.gridarcade.gt2048.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GT2048CellTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4, 2048, 131072})
    void aCellIsEmptyOrAPowerOfTwo(int value) {
        assertThat(new GT2048Cell(value).isEmpty()).isEqualTo(value == 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 6, 2047, -2, Integer.MIN_VALUE, Integer.MAX_VALUE})
    void aCellRefusesAnythingElse(int value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GT2048Cell(value))
                .withMessageStartingWith(value + " is not a tile");
    }

    @Test
    void tilesWhoseSumWouldOverflowStayApart() {
        assertThat(new GT2048Cell(1 << 29).mergesWith(new GT2048Cell(1 << 29))).isTrue();
        assertThat(new GT2048Cell(1 << 30).mergesWith(new GT2048Cell(1 << 30))).isFalse();
    }
}
