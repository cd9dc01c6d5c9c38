package org.gridarcade.benchmarks;

import java.util.Set;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.coach.Lesson;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * A simulated 2048 player with no network, who rates a board only by the given habits of the coach's. Between moves
 * that they rate alike it takes the one with most points, and then one at random. Its corner is the top left.
 */
record HabitPlayer(Set<Lesson> habits, RandomGenerator random) {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int SIDE = 4;
    private static final int WINNING_RANK = 11;
    private static final double STUCK = -1e6;

    /** So that points only break ties. */
    private static final double PER_POINT = 1e-4;

    /** Plays one game, and tells whether it made 2048. */
    boolean wins() {
        long slid = PackedBoard.withNewTile(0, random);
        while (!PackedBoard.hasRank(slid, WINNING_RANK)) {
            long board = PackedBoard.withNewTile(slid, random);
            slid = move(board);
            if (slid == board) {
                return false;
            }
        }
        return true;
    }

    /** The board after the chosen move; the same board if there is none. */
    private long move(long board) {
        long chosen = board;
        double best = Double.NEGATIVE_INFINITY;
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after != board) {
                double rating = (habits.contains(Lesson.LOOK_AHEAD) ? rateNextMove(after) : rate(after))
                        + PER_POINT * (PackedBoard.points(board, direction) + random.nextDouble() / 100);
                if (rating > best) {
                    best = rating;
                    chosen = after;
                }
            }
        }
        return chosen;
    }

    /** Pictures a new 2 in each free cell, and the best answer to it. */
    private double rateNextMove(long after) {
        long free = PackedBoard.emptyCells(after);
        double sum = 0;
        for (long rest = free; rest != 0; rest &= rest - 1) {
            long board = after | Long.lowestOneBit(rest);
            double best = STUCK;
            for (Direction direction : DIRECTIONS) {
                long next = PackedBoard.slide(board, direction);
                if (next != board) {
                    best = Math.max(best, rate(next) + PER_POINT * PackedBoard.points(board, direction));
                }
            }
            sum += best;
        }
        return sum / Long.bitCount(free);
    }

    private double rate(long board) {
        double rating = 0;
        for (Lesson habit : habits) {
            rating += switch (habit) {
                case CORNER -> PackedBoard.rank(board, 0) == PackedBoard.highestRank(board) ? 100 : 0;
                case FULL_ROW -> -5 * Long.bitCount(PackedBoard.emptyCells(board) & 0xFFFF);
                case ORDER -> -disorder(board) - disorder(PackedBoard.transpose(board));
                case PAIRS -> 5 * (pairs(board) + pairs(PackedBoard.transpose(board)));
                case ROOM -> 10 * Long.bitCount(PackedBoard.emptyCells(board));
                case LOOK_AHEAD -> 0;
            };
        }
        return rating;
    }

    /** How much the tiles grow along the rows, away from the corner's side. Large tiles count more. */
    private static int disorder(long board) {
        int sum = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            if (cell % SIDE > 0) {
                int near = PackedBoard.rank(board, cell - 1);
                int far = PackedBoard.rank(board, cell);
                sum += Math.max(0, far * far - near * near);
            }
        }
        return sum;
    }

    /** The equal tiles that are side by side in a row. */
    private static int pairs(long board) {
        int count = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            int rank = PackedBoard.rank(board, cell);
            count += cell % SIDE > 0 && rank > 0 && rank == PackedBoard.rank(board, cell - 1) ? 1 : 0;
        }
        return count;
    }
}
