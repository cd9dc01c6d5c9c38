package org.gridarcade.gt2048.solver.network;

import java.io.UncheckedIOException;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Estimates the chance of making 2048 from a board that has just slid, for a good player who sometimes slips: who takes
 * the best move, except for a {@link #SLIP_RATE} of possible moves taken at random. Threads can share it.
 */
public final class GoalNetwork {
    /** The rank of 2048. */
    public static final int GOAL_RANK = 11;

    public static final float SLIP_RATE = 0.05f;
    public static final Tuples TUPLES = new Tuples(GOAL_RANK - 1);

    /** A board's weights add up to the logarithm of its odds, counted in this unit. */
    public static final float LOG_ODDS_PER_UNIT = 1f / 256;

    private static final ShippedWeights SHIPPED = new ShippedWeights("goal-weights.bin", TUPLES);

    private final Weights weights;

    public GoalNetwork(Weights weights) {
        this.weights = weights;
    }

    /**
     * The network that comes with the game, read on first use.
     *
     * @throws UncheckedIOException with a message for the user, if it cannot be had
     */
    public static GoalNetwork shipped() {
        return new GoalNetwork(SHIPPED.get());
    }

    public static boolean isWon(long board) {
        return PackedBoard.hasRankAtLeast(board, GOAL_RANK);
    }

    public static float chanceOf(float logOdds) {
        return (float) (1 / (1 + Math.exp(-logOdds)));
    }

    /**
     * The chance for a packed board, from 0 to 1; exactly 1 once it is won. The caller lends {@code scratch}, of
     * {@link Tuples#PER_BOARD} places.
     */
    public float chance(long board, int[] scratch) {
        return isWon(board) ? 1 : chanceOf(weights.sum(board, scratch) * LOG_ODDS_PER_UNIT);
    }
}
