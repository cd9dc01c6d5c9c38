package org.gridarcade.gt2048.solver.network;

import java.nio.ShortBuffer;

/** A network's weights, as whole numbers in a unit of the network's choice. They never change. */
public final class Weights {
    private final Tuples tuples;
    private final ShortBuffer values;

    Weights(Tuples tuples, ShortBuffer values) {
        this.tuples = tuples;
        this.values = values;
    }

    /** The sum of a packed board's weights. The caller lends {@code scratch}, of {@link Tuples#PER_BOARD} places. */
    public int sum(long board, int[] scratch) {
        tuples.locate(board, scratch);
        int sum = 0;
        for (int i = 0; i < Tuples.PER_BOARD; i++) {
            sum += values.get(scratch[i]);
        }
        return sum;
    }
}
