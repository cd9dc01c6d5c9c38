package org.gridarcade.gt2048.solver.goal;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Looks for a line of moves that makes the goal whatever the new tiles are, such as the run along a full bottom row.
 * Nine moves have billions of ways for those to fall. This follows only the tiles whose place and value are certain:
 * on its packed boards, rank 0 is a cell that may hold anything or nothing.
 */
final class FixedLine {
    private static final int SIZE = GT2048Board.STANDARD_SIZE;
    private static final int BITS_PER_CELL = 4;
    private static final int LARGEST_NEW_TILE = 4;

    private final Goal goal;

    FixedLine(Goal goal) {
        this.goal = goal;
    }

    /** Whether such a line of at most this many moves follows a slide that left this board. */
    boolean wins(long after, int moves) {
        return wins(after, PackedBoard.sumOfTiles(after) + LARGEST_NEW_TILE, moves);
    }

    /** All tiles, certain or not, add up to at most {@code total}. */
    private boolean wins(long certain, int total, int moves) {
        if (goal.isMadeOn(certain)) {
            return true;
        }
        if (!SureOutcome.hasTilesToWin(certain, moves, goal)) {
            return false;
        }
        int uncertainSum = total - PackedBoard.sumOfTiles(certain);
        for (Direction direction : Direction.values()) {
            long after = slide(certain, direction, uncertainSum);
            if (after != certain && wins(after, total + LARGEST_NEW_TILE, moves - 1)) {
                return true;
            }
        }
        return false;
    }

    private static long slide(long certain, Direction direction, int uncertainSum) {
        return switch (direction) {
            case LEFT -> slideLeft(certain, uncertainSum);
            case RIGHT -> PackedBoard.mirror(slideLeft(PackedBoard.mirror(certain), uncertainSum));
            case UP -> PackedBoard.transpose(slide(PackedBoard.transpose(certain), Direction.LEFT, uncertainSum));
            case DOWN -> PackedBoard.transpose(slide(PackedBoard.transpose(certain), Direction.RIGHT, uncertainSum));
        };
    }

    /** In each row, only the tiles between the edge and the first uncertain cell stay certain. */
    private static long slideLeft(long certain, int uncertainSum) {
        long after = 0;
        for (int start = 0; start < PackedBoard.CELLS; start += SIZE) {
            int end = start + SIZE;
            int from = start;
            for (int to = start; from < end && PackedBoard.rank(certain, from) > 0; to++) {
                int rank = PackedBoard.rank(certain, from++);
                if (from < end && PackedBoard.rank(certain, from) == rank) {
                    rank++;
                    from++;
                } else if (mayMeetItsEqual(certain, rank, from, end, uncertainSum)) {
                    break;
                }
                after |= (long) rank << (BITS_PER_CELL * to);
            }
        }
        return after;
    }

    /** The tile that comes next may be an uncertain one or, if those cells are empty, the first certain one. */
    private static boolean mayMeetItsEqual(long certain, int rank, int from, int end, int uncertainSum) {
        for (int cell = from; cell < end; cell++) {
            int next = PackedBoard.rank(certain, cell);
            if (next > 0) {
                return next == rank;
            }
            if (1 << rank <= uncertainSum) {
                return true;
            }
        }
        return false;
    }
}
