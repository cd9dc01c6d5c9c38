package org.gridarcade.gt2048.solver.network;

import java.io.UncheckedIOException;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Plays the last stretch before 32768, where most games are lost: three large tiles are in the way while a 4096 is
 * built. The three are {@linkplain PackedBoard#BLOCKER blockers}, all alike, so their order need not be learned.
 *
 * <p>It counts the moves survived rather than their merges, which it learns much faster. Threads can share it.
 */
public final class EndgameNetwork implements Evaluator {
    public static final int BLOCKERS = 3;

    /** The rank of 4096. */
    public static final int GOAL_RANK = 12;

    public static final float POINTS_PER_MOVE = 100;
    public static final float POINTS_FOR_THE_GOAL = 200_000;
    public static final int POINTS_PER_UNIT = 128;

    /** No board that it estimates has a 4096, so that rank stands for the blockers. */
    public static final Tuples TUPLES = new Tuples(6, 5, GOAL_RANK);

    private static final ShippedWeights SHIPPED = new ShippedWeights("endgame-weights.bin", TUPLES);

    private final Weights weights;

    public EndgameNetwork(Weights weights) {
        this.weights = weights;
    }

    /**
     * The network that comes with the game, read on first use.
     *
     * @throws UncheckedIOException with a message for the user, if it cannot be had
     */
    public static EndgameNetwork shipped() {
        return new EndgameNetwork(SHIPPED.get());
    }

    @Override
    public float estimate(long board, int[] scratch) {
        return PackedBoard.hasRank(board, GOAL_RANK)
                ? POINTS_FOR_THE_GOAL
                : Math.max(0, weights.sum(board, scratch) * POINTS_PER_UNIT);
    }

    @Override
    public float reward(long points) {
        return POINTS_PER_MOVE;
    }
}
