package org.gridarcade.gt2048.solver.goal;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HabitTest {
    @ParameterizedTest
    @CsvSource({
        ". . . . / . . . . / 4 2 . . / 512 256 128 64, BOTTOM_ROW_FROM_LEFT, 4",
        ". . . . / . . . . / 128 2 . . / 512 256 8 4, BOTTOM_ROW_FROM_LEFT, 2",
        ". . . . / . . . . / 4 . . . / 2 512 256 128, BOTTOM_ROW_FROM_LEFT, 0",
        ". . 8 131072 / . . 2 65536 / . . . 4 / . . . ., RIGHT_COLUMN_FROM_TOP, 2",
        "256 . . . / . . . . / . . 128 128 / . . 128 128, TOP_ROW_FROM_LEFT, 1"
    })
    void theBoardAloneGivesTheCornerAndHowWellItIsKept(String cells, Habit habit, int inOrder) {
        GT2048Board board = BoardNotation.parse(cells, 4);

        assertThat(Habit.of(board)).isEqualTo(habit);
        assertThat(habit.tilesInOrder(board)).isEqualTo(inOrder);
        assertThat(habit.keepsCorner(board)).isEqualTo(inOrder > 0);
    }

    @ParameterizedTest
    @EnumSource
    void itsTwoMovesLeadToItsRowAndThenItsCorner(Habit habit) {
        GT2048Board inRow = BoardNotation.parse(". . . . / . 8 . . / . . . . / . . . .", 4)
                .slide(habit.towardsRow())
                .board();
        Position corner = habit.corner();

        assertThat(habit.homeRow()).anyMatch(cell -> inRow.cell(cell).value() == 8);
        assertThat(inRow.slide(habit.towardsCorner()).board().cell(corner).value())
                .isEqualTo(8);
    }
}
