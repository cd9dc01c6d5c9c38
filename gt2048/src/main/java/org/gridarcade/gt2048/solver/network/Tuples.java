package org.gridarcade.gt2048.solver.network;

import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * The patterns that the network sees: four groups of six cells, each in all eight symmetries of the
 * board. Every way to fill a group has a weight, and a board is worth the sum of its 32 weights.
 *
 * <pre>
 * x x x x    . . . .    x x x .    . . . .
 * x x . .    x x x x    x x x .    x x x .
 * . . . .    x x . .    . . . .    x x x .
 * . . . .    . . . .    . . . .    . . . .
 * </pre>
 */
public final class Tuples {
    public static final int SHAPES = 4;
    public static final int CELLS = 6;
    public static final int WEIGHTS_PER_SHAPE = 1 << (4 * CELLS);
    public static final int WEIGHTS = SHAPES * WEIGHTS_PER_SHAPE;
    public static final int PER_BOARD = 8 * SHAPES;

    private Tuples() {}

    /** Fills {@code indices} with the places of the board's {@link #PER_BOARD} weights. */
    public static void locate(long board, int[] indices) {
        locateMirrored(board, indices, 0);
        locateMirrored(PackedBoard.transpose(board), indices, 4 * SHAPES);
    }

    private static void locateMirrored(long board, int[] indices, int at) {
        long mirrored = PackedBoard.mirror(board);
        locateShapes(board, indices, at);
        locateShapes(mirrored, indices, at + SHAPES);
        locateShapes(PackedBoard.flip(board), indices, at + 2 * SHAPES);
        locateShapes(PackedBoard.flip(mirrored), indices, at + 3 * SHAPES);
    }

    private static void locateShapes(long board, int[] indices, int at) {
        int outerRows = (int) board;
        int innerRows = (int) (board >>> 16);
        indices[at] = axe(outerRows);
        indices[at + 1] = WEIGHTS_PER_SHAPE + axe(innerRows);
        indices[at + 2] = 2 * WEIGHTS_PER_SHAPE + box(outerRows);
        indices[at + 3] = 3 * WEIGHTS_PER_SHAPE + box(innerRows);
    }

    private static int axe(int twoRows) {
        return twoRows & 0xFF_FFFF;
    }

    private static int box(int twoRows) {
        return (twoRows & 0xFFF) | ((twoRows >>> 4) & 0xFF_F000);
    }
}
