package org.gridarcade.gt2048.solver.goal;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Proves wins and losses that no new tile can change. Each method takes a packed board that has just slid. */
final class SureOutcome {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** Every sure win of up to this many moves is found; a longer one only if it is a {@link FixedLine}. */
    private static final int EXHAUSTIVE_WIN_MOVES = 4;

    private static final int LONGEST_WIN_MOVES = 10;
    private static final int LONGEST_LOSS_MOVES = 8;

    private final Goal goal;

    SureOutcome(Goal goal) {
        this.goal = goal;
    }

    /** The fewest moves in which a win is proved, counting the slide that made this board. */
    OptionalInt winsIn(long after) {
        if (PackedBoard.sumOfTiles(after) < goal.tile()) {
            return OptionalInt.empty();
        }
        return IntStream.rangeClosed(1, LONGEST_WIN_MOVES)
                .filter(moves -> moves <= EXHAUSTIVE_WIN_MOVES
                        ? winsAfterEveryTile(after, moves - 1)
                        : new FixedLine(goal).wins(after, moves - 1))
                .findFirst();
    }

    /** Whether the game soon ends without the goal, even with the best moves and the luckiest tiles. */
    boolean loses(long after) {
        return !canSurvive(after, LONGEST_LOSS_MOVES);
    }

    /** The chance that the next new tile leaves a move. Only a tile that fills the last free cell can fail to. */
    static double chanceOfAnotherMove(long after) {
        long two = PackedBoard.emptyCells(after);
        if (Long.bitCount(two) > 1) {
            return 1;
        }
        return (canMove(after | two) ? 1 - PackedBoard.CHANCE_OF_FOUR : 0)
                + (canMove(after | (2 * two)) ? PackedBoard.CHANCE_OF_FOUR : 0);
    }

    private static boolean canMove(long board) {
        return Stream.of(DIRECTIONS).anyMatch(direction -> PackedBoard.slide(board, direction) != board);
    }

    /** A move at most doubles a tile, so the tiles large enough to become the goal in time must add up to it. */
    static boolean hasTilesToWin(long board, int moves, Goal goal) {
        int sum = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            int rank = PackedBoard.rank(board, cell);
            sum += rank > 0 && rank + moves >= goal.rank() ? 1 << rank : 0;
        }
        return sum >= goal.tile();
    }

    private boolean winsAfterEveryTile(long after, int moves) {
        if (goal.isMadeOn(after)) {
            return true;
        }
        if (!hasTilesToWin(after, moves, goal)) {
            return false;
        }
        for (long empty = PackedBoard.emptyCells(after); empty != 0; empty &= empty - 1) {
            long two = Long.lowestOneBit(empty);
            if (!hasWinningMove(after | two, moves) || !hasWinningMove(after | (2 * two), moves)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasWinningMove(long board, int moves) {
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after != board && winsAfterEveryTile(after, moves - 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean canSurvive(long after, int moves) {
        if (moves == 0 || goal.isMadeOn(after)) {
            return true;
        }
        for (long empty = PackedBoard.emptyCells(after); empty != 0; empty &= empty - 1) {
            long two = Long.lowestOneBit(empty);
            if (hasSurvivingMove(after | two, moves) || hasSurvivingMove(after | (2 * two), moves)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasSurvivingMove(long board, int moves) {
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after != board && canSurvive(after, moves - 1)) {
                return true;
            }
        }
        return false;
    }
}
