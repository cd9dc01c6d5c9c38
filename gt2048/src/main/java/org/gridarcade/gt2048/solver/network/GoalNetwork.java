package org.gridarcade.gt2048.solver.network;

import java.io.UncheckedIOException;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Estimates the chance of making 2048 from a board that has just slid, for a good player who sometimes slips: who takes
 * the best move, except for a {@link #SLIP_RATE} of possible moves taken at random. Threads can share it.
 *
 * <p>The weights add up to the moves that the player can expect to survive on the way to {@link #GOAL}, with a win
 * counted as {@link #MOVES_FOR_A_WIN} more. Unlike the chance itself, that can be learned from games that are all lost.
 * A measured table turns it into the chance.
 */
public final class GoalNetwork {
    public static final int GOAL_RANK = 11;
    public static final int GOAL = 1 << GOAL_RANK;
    public static final float SLIP_RATE = 0.05f;
    public static final float MOVES_FOR_A_WIN = 1000;
    public static final float MOVES_PER_UNIT = 1f / 8;
    public static final Tuples TUPLES = new Tuples(5, 4, GOAL_RANK - 1);

    private static final float MEAN_NEW_TILE = 2 + 2 * PackedBoard.CHANCE_OF_FOUR;

    /**
     * The share of games won from boards whose sum of weights is 0, 1, 2, … tenths of a sure win's, as measured for a
     * player who searches one new tile ahead. Estimates may overshoot, so the table goes on past ten tenths.
     */
    private static final float[] CHANCES = {
        0.035f, 0.06f, 0.11f, 0.24f, 0.445f, 0.7f, 0.86f, 0.915f, 0.955f, 0.975f, 0.99f, 0.995f, 0.998f
    };

    private static final int STEPS_TO_A_SURE_WIN = 10;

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

    /**
     * The chance for a packed board, from 0 to 1; exactly 1 once it is won. The caller lends {@code scratch}, of
     * {@link Tuples#PER_BOARD} places.
     */
    public float chance(long board, int[] scratch) {
        if (isWon(board)) {
            return 1;
        }
        float movesToGoal = Math.max(0, GOAL - PackedBoard.sumOfTiles(board)) / MEAN_NEW_TILE;
        return calibrated(weights.sum(board, scratch) * MOVES_PER_UNIT / (movesToGoal + MOVES_FOR_A_WIN));
    }

    private static float calibrated(float shareOfSureWin) {
        int last = CHANCES.length - 1;
        float place = Math.max(0, Math.min(last, shareOfSureWin * STEPS_TO_A_SURE_WIN));
        int below = Math.min((int) place, last - 1);
        return CHANCES[below] + (place - below) * (CHANCES[below + 1] - CHANCES[below]);
    }
}
