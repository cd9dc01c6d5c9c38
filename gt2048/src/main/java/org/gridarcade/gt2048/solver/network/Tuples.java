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
 * <p>A small network leaves out each group's last cell. A group's ranks are the digits of its weight's index, so
 * telling fewer ranks apart also makes a network smaller.
 */
public final class Tuples {
    private static final int SHAPES = 4;
    public static final int PER_BOARD = 8 * SHAPES;

    private static final int THREE_CELLS = 0xFFF;

    private final int cellsPerGroup;
    private final int cellsPerFamily;
    private final int highestRank;
    private final int waysToFillThreeCells;
    private final int weightsPerShape;
    private final int familiesPerShape;
    private final int lastCellsMask;

    /** For three packed cells, the number that has their ranks as its digits. */
    private final char[] numbers = new char[THREE_CELLS + 1];

    /** Groups of five or six cells. Tiles above the given rank look like tiles of that rank. */
    Tuples(int cellsPerGroup, int cellsPerFamily, int highestRank) {
        this(cellsPerGroup, cellsPerFamily, highestRank, cellsPerGroup);
    }

    private Tuples(int cellsPerGroup, int cellsPerFamily, int highestRank, int cellsSeen) {
        this.cellsPerGroup = cellsPerGroup;
        this.cellsPerFamily = cellsPerFamily;
        this.highestRank = highestRank;
        int base = highestRank + 1;
        waysToFillThreeCells = base * base * base;
        weightsPerShape = (int) Math.pow(base, cellsPerGroup);
        familiesPerShape = (int) Math.pow(base, cellsPerFamily);
        lastCellsMask = (1 << (4 * (cellsSeen - 3))) - 1;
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

    /** The weights of one shape that agree in their first cells form a family. */
    public int familyCount() {
        return SHAPES * familiesPerShape;
    }

    public int family(int index) {
        return index / weightsPerShape * familiesPerShape + index % familiesPerShape;
    }

    /** The member of a weight's family whose other cells are empty. */
    public int firstOfFamily(int index) {
        return index / weightsPerShape * weightsPerShape + index % familiesPerShape;
    }

    /** Tuples that locate each weight's {@link #firstOfFamily} instead. */
    public Tuples byFamily() {
        return new Tuples(cellsPerGroup, cellsPerFamily, highestRank, cellsPerFamily);
    }

    /** So many neighbouring weights belong to as many neighbouring families. */
    int familiesPerShape() {
        return familiesPerShape;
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
        int firstRow = number(board, 0, THREE_CELLS);
        int secondRow = number(board, 4, THREE_CELLS);
        indices[at] = index(0, firstRow, number(board, 3, lastCellsMask));
        indices[at + 1] = index(1, secondRow, number(board, 7, lastCellsMask));
        indices[at + 2] = index(2, firstRow, number(board, 4, lastCellsMask));
        indices[at + 3] = index(3, secondRow, number(board, 8, lastCellsMask));
    }

    private int number(long board, int firstCell, int cellsMask) {
        return numbers[(int) (board >>> (4 * firstCell)) & cellsMask];
    }

    private int index(int shape, int firstCells, int lastCells) {
        return shape * weightsPerShape + lastCells * waysToFillThreeCells + firstCells;
    }
}
