package org.gridarcade.gt2048.solver.goal;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Position;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.gridarcade.gt2048.solver.packed.Packer;

/**
 * The way of playing that the coach teaches, in each of its eight orientations: the largest tile stays in one corner,
 * and the next largest follow it in order along one edge, the home row. It is for 4 × 4 boards.
 */
public enum Habit {
    BOTTOM_ROW_FROM_LEFT(Direction.DOWN, Direction.LEFT, 12, 1, -4),
    BOTTOM_ROW_FROM_RIGHT(Direction.DOWN, Direction.RIGHT, 15, -1, -4),
    TOP_ROW_FROM_LEFT(Direction.UP, Direction.LEFT, 0, 1, 4),
    TOP_ROW_FROM_RIGHT(Direction.UP, Direction.RIGHT, 3, -1, 4),
    LEFT_COLUMN_FROM_BOTTOM(Direction.LEFT, Direction.DOWN, 12, -4, 1),
    RIGHT_COLUMN_FROM_BOTTOM(Direction.RIGHT, Direction.DOWN, 15, -4, -1),
    LEFT_COLUMN_FROM_TOP(Direction.LEFT, Direction.UP, 0, 4, 1),
    RIGHT_COLUMN_FROM_TOP(Direction.RIGHT, Direction.UP, 3, 4, -1);

    private static final int SIZE = GT2048Board.STANDARD_SIZE;
    private static final Habit[] ALL = values();

    private final Direction towardsRow;
    private final Direction towardsCorner;
    private final int cornerCell;
    private final int stepAlong;
    private final int stepInwards;

    Habit(Direction towardsRow, Direction towardsCorner, int cornerCell, int stepAlong, int stepInwards) {
        this.towardsRow = towardsRow;
        this.towardsCorner = towardsCorner;
        this.cornerCell = cornerCell;
        this.stepAlong = stepAlong;
        this.stepInwards = stepInwards;
    }

    /** The corner that holds the largest tile, or else is nearest to the large tiles, and its heavier edge. */
    public static Habit of(GT2048Board board) {
        return of(pack(board));
    }

    /** The same for a {@link PackedBoard}. */
    public static Habit of(long board) {
        Habit best = ALL[0];
        long bestFit = -1;
        for (Habit habit : ALL) {
            long fit = habit.fit(board);
            if (fit > bestFit) {
                best = habit;
                bestFit = fit;
            }
        }
        return best;
    }

    /** Squares let the largest tile outweigh its row, so a row that has shifted by a cell keeps its corner. */
    private long fit(long board) {
        long fit = keepsCorner(board) ? Long.MAX_VALUE / 2 : 0;
        for (int inwards = 0; inwards < SIZE; inwards++) {
            for (int along = 0; along < SIZE; along++) {
                long square = 1L << (2 * PackedBoard.rank(board, cell(along) + inwards * stepInwards));
                fit += square * (3 * (SIZE - inwards) + 2 * (SIZE - along));
            }
        }
        return fit;
    }

    /** The move that presses the tiles against the home row: down for the bottom row. */
    public Direction towardsRow() {
        return towardsRow;
    }

    /** The move along the home row to the corner: left for the bottom row from the left. */
    public Direction towardsCorner() {
        return towardsCorner;
    }

    public Position corner() {
        return homeRow().get(0);
    }

    /** The four cells, from the corner on. The home row may be a column. */
    public List<Position> homeRow() {
        return IntStream.range(0, SIZE)
                .map(this::cell)
                .mapToObj(cell -> new Position(cell / SIZE, cell % SIZE))
                .toList();
    }

    /** Whether no tile is larger than the one in the corner. */
    public boolean keepsCorner(GT2048Board board) {
        return keepsCorner(pack(board));
    }

    /** The same for a {@link PackedBoard}. */
    public boolean keepsCorner(long board) {
        return PackedBoard.rank(board, cornerCell) == PackedBoard.highestRank(board);
    }

    /** How many of the board's largest tiles lie in order from the corner along the home row: 0 to 4. */
    public int tilesInOrder(GT2048Board board) {
        return tilesInOrder(pack(board));
    }

    int tilesInOrder(long board) {
        long rest = board;
        int count = 0;
        while (count < SIZE && rest != 0 && PackedBoard.rank(rest, cell(count)) == PackedBoard.highestRank(rest)) {
            rest = PackedBoard.without(rest, cell(count++));
        }
        return count;
    }

    /** The most {@link #tilesInOrder} in any orientation. */
    static int mostTilesInOrder(long board) {
        int highest = PackedBoard.highestRank(board);
        int most = 0;
        for (Habit habit : ALL) {
            if (PackedBoard.rank(board, habit.cornerCell) == highest) {
                most = Math.max(most, habit.tilesInOrder(board));
            }
        }
        return most;
    }

    private int cell(int along) {
        return cornerCell + along * stepAlong;
    }

    private static long pack(GT2048Board board) {
        return Packer.fitting(board, PackedBoard.MAX_RANK).pack(board);
    }
}
