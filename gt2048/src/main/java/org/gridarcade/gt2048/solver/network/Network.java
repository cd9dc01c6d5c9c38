package org.gridarcade.gt2048.solver.network;

import java.io.UncheckedIOException;

/** Estimates the points still to come from a board that has just slid. It never changes, so threads can share it. */
public final class Network implements Evaluator {
    /** Training seldom gets far beyond 16384, so the estimates are better when the largest tile looks like 8192. */
    public static final int HIGHEST_FAMILIAR_RANK = 13;

    public static final Tuples TUPLES = new Tuples(6, 4, HIGHEST_FAMILIAR_RANK + 1);

    /** Counting in this many points lets a weight fit in 16 bits. */
    public static final int POINTS_PER_UNIT = 64;

    private static final ShippedWeights SHIPPED = new ShippedWeights("weights.bin", TUPLES);

    private final Weights weights;

    public Network(Weights weights) {
        this.weights = weights;
    }

    /**
     * The network that comes with the game, read on first use.
     *
     * @throws UncheckedIOException with a message for the user, if it cannot be had
     */
    public static Network shipped() {
        return new Network(SHIPPED.get());
    }

    @Override
    public float reward(long points) {
        return points;
    }

    @Override
    public float estimate(long board, int[] scratch) {
        return Math.max(0, weights.sum(board, scratch) * POINTS_PER_UNIT);
    }
}
