package org.gridarcade.gt2048.solver.network;

import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * The patterns that a network sees: four groups of six cells, each in all eight symmetries of the
 * board. Every way to fill a group has a weight, and a board is worth the sum of its 32 weights.
 *
 * <pre>
 * x x x x    . . . .    x x x .    . . . .
 * x x . .    x x x x    x x x .    x x x .
 * . . . .    x x . .    . . . .    x x x .
 * . . . .    . . . .    . . . .    . . . .
 * </pre>
 *
 * <p>A group's ranks are the digits of its weight's index, so a network that tells fewer ranks apart is much smaller.
 */
public final class Tuples {
    private static final int SHAPES = 4;
    public static final int PER_BOARD = 8 * SHAPES;

    private static final int THREE_CELLS = 0xFFF;

    private final int base;
    private final int waysToFillThreeCells;
    private final int weightsPerShape;
    private final int familiesPerShape;

    /** For three packed cells, the number that has their ranks as its digits. */
    private final char[] numbers = new char[THREE_CELLS + 1];

    /** Tiles above the given rank look like tiles of that rank. */
    Tuples(int highestRank) {
        base = highestRank + 1;
        waysToFillThreeCells = base * base * base;
        weightsPerShape = waysToFillThreeCells * waysToFillThreeCells;
        familiesPerShape = waysToFillThreeCells * base;
        for (int cells = 0; cells < numbers.length; cells++) {
            int number = 0;
            for (int cell = 2; cell >= 0; cell--) {
                number = number * base + Math.min(PackedBoard.rank(cells, cell), highestRank);
            }
            numbers[cells] = (char) number;
        }
    }

    public int weightCount() {
        return SHAPES * weightsPerShape;
    }

    /** The weights of one shape that agree in their first four cells form a family. */
    public int familyCount() {
        return SHAPES * familiesPerShape;
    }

    public int family(int index) {
        return index / weightsPerShape * familiesPerShape + index % familiesPerShape;
    }

    /** So many neighbouring weights belong to as many neighbouring families. */
    int familiesPerShape() {
        return familiesPerShape;
    }

    /** The index that a weight's shape and tiles have among other tuples, which must tell as many ranks apart. */
    public int indexIn(Tuples other, int index) {
        int firstCells = cellsOf(index % waysToFillThreeCells);
        int lastCells = cellsOf(index % weightsPerShape / waysToFillThreeCells);
        return other.index(index / weightsPerShape, other.numbers[firstCells], other.numbers[lastCells]);
    }

    private int cellsOf(int number) {
        return (number % base) | ((number / base % base) << 4) | ((number / base / base) << 8);
    }

    /** Fills {@code indices} with the places of the board's {@link #PER_BOARD} weights. */
    public void locate(long board, int[] indices) {
        locateMirrored(board, indices, 0);
        locateMirrored(PackedBoard.transpose(board), indices, 4 * SHAPES);
    }

    private void locateMirrored(long board, int[] indices, int at) {
        long mirrored = PackedBoard.mirror(board);
        locateShapes(board, indices, at);
        locateShapes(mirrored, indices, at + SHAPES);
        locateShapes(PackedBoard.flip(board), indices, at + 2 * SHAPES);
        locateShapes(PackedBoard.flip(mirrored), indices, at + 3 * SHAPES);
    }

    private void locateShapes(long board, int[] indices, int at) {
        int firstRow = threeCells(board, 0);
        int secondRow = threeCells(board, 4);
        indices[at] = index(0, firstRow, threeCells(board, 3));
        indices[at + 1] = index(1, secondRow, threeCells(board, 7));
        indices[at + 2] = index(2, firstRow, secondRow);
        indices[at + 3] = index(3, secondRow, threeCells(board, 8));
    }

    private int threeCells(long board, int firstCell) {
        return numbers[(int) (board >>> (4 * firstCell)) & THREE_CELLS];
    }

    private int index(int shape, int firstCells, int lastCells) {
        return shape * weightsPerShape + lastCells * waysToFillThreeCells + firstCells;
    }
}
