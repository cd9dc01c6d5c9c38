package org.gridarcade.gt2048.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardNotationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 0 0 0 4 0 0 0 8",
                "2,0,0,0,4,0,0,0,8",
                "[2.0, null, 0.0, 0, 4.00, 0, 0, 0, 8.0]",
                "2 . . / - 4 - / _ _ 8",
                "[[2, 0, 0], [0, 4, 0], [0, 0, 8]]",
                "\uFEFF\"2\";0;0\r\n0;4;0\r\n0;0;8\r\n",
                "|2\t0\u00A00|\n|0 4 0|\n|0 0 8|"
            })
    void aBoardIsReadAsPeopleTypeOrExportIt(String text) {
        assertThat(BoardNotation.parse(text, 3).cells())
                .extracting(GT2048Cell::value)
                .containsExactly(2, 0, 0, 0, 4, 0, 0, 0, 8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "2 2 2 2 2 2 2 2 2      | a board of size 4 has 16 cells, not 9",
                "2 3                    | 3 is not a tile",
                "2 two                  | 'two' is not a cell",
                "2.000                  | '2.000' is not a cell",
                "-2                     | '-2' is not a cell",
                "262144                 | '262144' is not a cell",
                "1234567890123456789012 | '12345678901234567890...' is not a cell"
            })
    void aBadBoardIsRefusedWithItsCause(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BoardNotation.parse(text, 4))
                .withMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,1,024,16,384", "2 \"1,024\" \"16,384\"", "2;1.024;16.384", "2 1\u202F024 16'384"})
    void thousandsMayBeSetApart(String text) {
        assertThat(BoardNotation.cells(text)).extracting(GT2048Cell::value).containsExactly(2, 1024, 16_384);
    }

    @Test
    void sixteenHexDigitsAreTheExponentsOfTheCells() {
        assertThat(BoardNotation.cells("0x120000000000000B"))
                .isEqualTo(BoardNotation.cells("2 4 0 0 0 0 0 0 0 0 0 0 0 0 0 2048"));
        assertThatThrownBy(() -> BoardNotation.cells("12000000000000B")).hasMessageContaining("16 digits");
    }

    @Test
    void columnsWidenForTheLargestTile() {
        assertThat(BoardNotation.format(BoardNotation.parse("131072 2 0 / 0 0 0 / 16 0 1024", 3)))
                .containsExactly("131072      2      .", "     .      .      .", "    16      .   1024");
    }
}
