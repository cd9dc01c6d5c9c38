package org.gridarcade.gt2048.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GT2048BoardTest {
    static GT2048Board board(String text) {
        return BoardNotation.parse(text, 4);
    }

    static GT2048Board topRow(String row) {
        return board(row + " .".repeat(12));
    }

    @Test
    void withNoArgumentsABoardIsTheStartPosition() {
        GT2048Board start = new GT2048Board();

        assertThat(start.size()).isEqualTo(4);
        assertThat(start.cells())
                .filteredOn(cell -> !cell.isEmpty())
                .hasSize(2)
                .allMatch(cell -> cell.value() == 2 || cell.value() == 4);
    }

    @Test
    void eachNamedMoveSlidesItsOwnWayUntilItIsNoLongerPossible() {
        GT2048Board middle = board(". . . . / . 2 . . / . . . . / . . . .");

        assertThat(middle.moveUp()).isEqualTo(board(". 2 . . / . . . . / . . . . / . . . ."));
        assertThat(middle.moveDown()).isEqualTo(board(". . . . / . . . . / . . . . / . 2 . ."));
        assertThat(middle.moveLeft()).isEqualTo(board(". . . . / 2 . . . / . . . . / . . . ."));
        assertThat(middle.moveRight()).isEqualTo(board(". . . . / . . . 2 / . . . . / . . . ."));
        assertThat(upDownLeftRight(middle.moveUp())).containsExactly(false, true, true, true);
        assertThat(upDownLeftRight(middle.moveDown())).containsExactly(true, false, true, true);
        assertThat(upDownLeftRight(middle.moveLeft())).containsExactly(true, true, false, true);
        assertThat(upDownLeftRight(middle.moveRight())).containsExactly(true, true, true, false);
    }

    private static List<Boolean> upDownLeftRight(GT2048Board board) {
        return List.of(board.canMoveUp(), board.canMoveDown(), board.canMoveLeft(), board.canMoveRight());
    }

    @ParameterizedTest
    @CsvSource({
        ". . . 2,         2 . . .,      0",
        "2 . . 2,         4 . . .,      4",
        "2 2 2 .,         4 2 . .,      4",
        "2 2 2 2,         4 4 . .,      8",
        "2 2 4 8,         4 4 8 .,      4",
        "4 2 2 .,         4 4 . .,      4",
        "2 4 2 .,         2 4 2 .,      0",
        "65536 65536 . ., 131072 . . ., 131072"
    })
    void tilesNearestTheFarEdgeMergeFirstAndOnlyOnce(String before, String after, long points) {
        Slide slide = topRow(before).slide(Direction.LEFT);

        assertThat(slide.board()).isEqualTo(topRow(after));
        assertThat(slide.points()).isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({
        "UP,    2 4 2 . / . 2 . . / . . . . / . . . .",
        "DOWN,  . . . . / . . . . / . 2 . . / 2 4 2 .",
        "LEFT,  2 . . . / 4 2 . . / 2 . . . / . . . .",
        "RIGHT, . . . 2 / . . 2 4 / . . . 2 / . . . ."
    })
    void tilesSlideAsFarAsTheyGoInEachDirection(Direction direction, String after) {
        GT2048Board before = board(". 2 . . / 2 2 2 . / . 2 . . / . . . .");

        assertThat(before.slide(direction).board()).isEqualTo(board(after));
    }

    @Test
    void aSlideTellsWhereEveryTileWent() {
        assertThat(topRow("2 . 2 4").slide(Direction.LEFT).paths())
                .containsExactly(
                        new Slide.Path(new Position(0, 0), new Position(0, 0)),
                        new Slide.Path(new Position(0, 2), new Position(0, 0)),
                        new Slide.Path(new Position(0, 3), new Position(0, 1)));
    }

    @Test
    void aFullBoardHasAMoveOnlyWhileAMergeIsLeft() {
        assertThat(board("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 8 8").hasMove()).isTrue();
        assertThat(board("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2").hasMove()).isFalse();
    }

    @Test
    void aFullBoardTakesNoNewTile() {
        assertThatIllegalStateException()
                .isThrownBy(() -> board("2 ".repeat(16)).withNewTile(new Random(1)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 15, 81})
    void aBoardIsASquareOfThreeToEightCellsASide(int cells) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GT2048Board.of(Collections.nCopies(cells, GT2048Cell.EMPTY)));
    }

    @Test
    void boardsWithTheSameCellsAreEqual() {
        assertThat(topRow("2 . . ."))
                .isEqualTo(topRow("2 0 0 0"))
                .hasSameHashCodeAs(topRow("2 0 0 0"))
                .isNotEqualTo(topRow(". 2 . ."))
                .isNotEqualTo("2 . . .")
                .hasToString("[[2, ., ., .], [., ., ., .], [., ., ., .], [., ., ., .]]");
    }
}
