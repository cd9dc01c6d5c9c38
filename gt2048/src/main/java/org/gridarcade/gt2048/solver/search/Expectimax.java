package org.gridarcade.gt2048.solver.search;

import java.util.function.LongSupplier;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.Evaluator;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Looks ahead by averaging over every new tile and taking the best move after each.
 *
 * <p>Depth counts improbability rather than moves: a new tile uses up one unit, and one more for each halving of its
 * chance. So unlikely lines are cut off early, and a crowded board, where the danger is, is searched many moves deep.
 */
final class Expectimax {
    static final int MAX_DEPTH = 60;

    private static final Direction[] DIRECTIONS = Direction.values();

    /** A 4 is nine times rarer than a 2: about three halvings. */
    private static final int EXTRA_DEPTH_OF_FOUR = 3;

    /** A move whose estimate trails the best by more points than this is not searched. */
    private static final float MARGIN = 1000;

    private static final int BOARDS_PER_CLOCK_READING = 16;

    private final Evaluator network;
    private final LongSupplier nanoClock;
    private final TranspositionTable table = new TranspositionTable();
    private final int[] scratch = new int[Tuples.PER_BOARD];

    /** The four moves' estimates at each depth, kept here so that searching allocates nothing. */
    private final float[][] estimatesAt = new float[MAX_DEPTH][DIRECTIONS.length];

    private long deadline;
    private boolean outOfTime;
    private int boardsSearched;

    Expectimax(Evaluator network, LongSupplier nanoClock) {
        this.network = network;
        this.nanoClock = nanoClock;
    }

    void stopAt(long nanoTime) {
        deadline = nanoTime;
        outOfTime = false;
    }

    /** If so, the values returned since the deadline mean nothing. */
    boolean ranOutOfTime() {
        return outOfTime;
    }

    float estimate(long after) {
        return network.estimate(after, scratch);
    }

    /** The points expected from a board that has just slid, and so has an empty cell. */
    float value(long after, int depth) {
        float value = table.get(after, depth);
        if (value == TranspositionTable.UNKNOWN) {
            value = averageOverNewTiles(after, depth);
            if (!outOfTime) {
                table.put(after, depth, value);
            }
        }
        return value;
    }

    /** The board's value from an earlier search, or else the network's estimate. */
    private float cachedEstimate(long after) {
        float value = table.get(after, 0);
        if (value == TranspositionTable.UNKNOWN) {
            value = estimate(after);
            table.put(after, 0, value);
        }
        return value;
    }

    private float averageOverNewTiles(long after, int depth) {
        if (!outOfTime && ++boardsSearched % BOARDS_PER_CLOCK_READING == 0) {
            outOfTime = nanoClock.getAsLong() - deadline >= 0;
        }
        if (outOfTime) {
            return 0;
        }
        long empty = PackedBoard.emptyCells(after);
        int choices = Long.bitCount(empty);
        int depthLeft = depth - 1 - halvings(choices);
        float twos = 0;
        float fours = 0;
        for (; empty != 0; empty &= empty - 1) {
            long two = Long.lowestOneBit(empty);
            twos += bestMove(after | two, depthLeft);
            fours += bestMove(after | (two << 1), depthLeft - EXTRA_DEPTH_OF_FOUR);
        }
        return ((1 - PackedBoard.CHANCE_OF_FOUR) * twos + PackedBoard.CHANCE_OF_FOUR * fours) / choices;
    }

    /** Zero when the game is over. */
    private float bestMove(long board, int depth) {
        float[] estimates = estimatesAt[Math.max(0, depth)];
        int likeliest = 0;
        for (int move = 0; move < DIRECTIONS.length; move++) {
            long after = PackedBoard.slide(board, DIRECTIONS[move]);
            estimates[move] =
                    after == board ? Float.NEGATIVE_INFINITY : reward(board, DIRECTIONS[move]) + cachedEstimate(after);
            if (estimates[move] > estimates[likeliest]) {
                likeliest = move;
            }
        }
        if (depth <= 0 || estimates[likeliest] < 0) {
            return Math.max(0, estimates[likeliest]);
        }
        float best = valueOfMove(board, DIRECTIONS[likeliest], depth);
        for (int move = 0; move < DIRECTIONS.length; move++) {
            if (move != likeliest && estimates[move] + MARGIN > best) {
                best = Math.max(best, valueOfMove(board, DIRECTIONS[move], depth));
            }
        }
        return best;
    }

    private float valueOfMove(long board, Direction direction, int depth) {
        return reward(board, direction) + value(PackedBoard.slide(board, direction), depth);
    }

    private float reward(long board, Direction direction) {
        return network.reward(PackedBoard.points(board, direction));
    }

    /** The base-2 logarithm, rounded up. */
    private static int halvings(int choices) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(choices - 1);
    }
}
