package org.gridarcade.gt2048.solver.packed;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.rules.Direction;

/**
 * The 4 × 4 rules on a {@code long}, because search and training make millions of moves a second.
 *
 * <p>Each cell takes four bits, row by row from the lowest, and holds a rank: 0 when empty, else n
 * for the tile 2^n. Two tiles of {@link #MAX_RANK} do not merge, as their sum would not fit.
 */
public final class PackedBoard {
    public static final int CELLS = 16;
    public static final int MAX_RANK = 15;

    /** The rank for a tile that slides but never merges. */
    public static final int BLOCKER = MAX_RANK;

    public static final float CHANCE_OF_FOUR = 0.1f;

    private static final long LOWEST_BIT_OF_EACH_CELL = 0x1111_1111_1111_1111L;

    private PackedBoard() {}

    /** The board after a slide and before the new tile. */
    public static long slide(long board, Direction direction) {
        return switch (direction) {
            case LEFT -> Rows.slideLeft(board);
            case RIGHT -> Rows.slideRight(board);
            case UP -> transpose(Rows.slideLeft(transpose(board)));
            case DOWN -> transpose(Rows.slideRight(transpose(board)));
        };
    }

    /** The points that the merges of a slide earn. */
    public static int points(long board, Direction direction) {
        return switch (direction) {
            case LEFT, RIGHT -> Rows.points(board);
            case UP, DOWN -> Rows.points(transpose(board));
        };
    }

    /** One bit for each empty cell: times a rank, it is that tile in that cell. */
    public static long emptyCells(long board) {
        long folded = board | (board >>> 2);
        return ~(folded | (folded >>> 1)) & LOWEST_BIT_OF_EACH_CELL;
    }

    public static int rank(long board, int cell) {
        return (int) (board >>> (4 * cell)) & 0xF;
    }

    public static int highestRank(long board) {
        return Rows.highestRank(board);
    }

    /** The board with this cell empty. */
    public static long without(long board, int cell) {
        return board & ~(0xFL << (4 * cell));
    }

    public static int sumOfTiles(long board) {
        return Rows.sumOfTiles(board);
    }

    /** One bit for each cell with a tile of this rank, as in {@link #emptyCells}. */
    public static long cellsOfRank(long board, int rank) {
        return emptyCells(board ^ (rank * LOWEST_BIT_OF_EACH_CELL));
    }

    public static boolean hasRank(long board, int rank) {
        return cellsOfRank(board, rank) != 0;
    }

    /** Whether any tile has this rank, from 8 up, or a higher one. */
    public static boolean hasRankAtLeast(long board, int rank) {
        // Adding the shortfall from 16 to a cell's three low bits carries into its high bit just when they suffice.
        long raised = (board & (7 * LOWEST_BIT_OF_EACH_CELL)) + (16 - rank) * LOWEST_BIT_OF_EACH_CELL;
        return (board & raised & (LOWEST_BIT_OF_EACH_CELL << 3)) != 0;
    }

    /** The board with a 2 or a 4 in a random empty cell, of which it must have one. */
    public static long withNewTile(long board, RandomGenerator random) {
        long empty = emptyCells(board);
        for (int skip = random.nextInt(Long.bitCount(empty)); skip > 0; skip--) {
            empty &= empty - 1;
        }
        int rank = random.nextFloat() < CHANCE_OF_FOUR ? 2 : 1;
        return board | (rank * Long.lowestOneBit(empty));
    }

    /** Swaps rows and columns: first inside each 2 × 2 block, then the blocks themselves. */
    public static long transpose(long board) {
        return swap(swap(board, 0x0000_F0F0_0000_F0F0L, 12), 0x0000_0000_FF00_FF00L, 24);
    }

    /** Swaps left and right. */
    public static long mirror(long board) {
        return swap(swap(board, 0x0F0F_0F0F_0F0F_0F0FL, 4), 0x00FF_00FF_00FF_00FFL, 8);
    }

    /** Swaps top and bottom. */
    public static long flip(long board) {
        return swap(Long.rotateLeft(board, 32), 0x0000_FFFF_0000_FFFFL, 16);
    }

    /** Exchanges the bits under the mask with those the given distance above them. */
    private static long swap(long bits, long mask, int distance) {
        long difference = (bits ^ (bits >>> distance)) & mask;
        return bits ^ difference ^ (difference << distance);
    }
}
