package org.gridarcade.gt2048.solver.training;

import java.util.Arrays;
import org.gridarcade.gt2048.solver.network.Tuples;

/**
 * The weights while they are being learned. Threads update them without locks: two seldom touch the same weight at
 * once, and a lost update is only a little more noise.
 */
final class Model {
    /** Boards start out looking good, so that play tries what it has not seen. */
    private static final float INITIAL_VALUE = 100_000;

    static final float INITIAL_WEIGHT = INITIAL_VALUE / Tuples.PER_BOARD;

    private final float[] weights = new float[Tuples.WEIGHTS];

    /** For each weight, side by side: the sum of the errors it has met, and the sum of their sizes. */
    private final float[] errors = new float[2 * Tuples.WEIGHTS];

    Model() {
        Arrays.fill(weights, INITIAL_WEIGHT);
    }

    float weight(int index) {
        return weights[index];
    }

    /** Grows with every use of the weight, and is zero if training never met it. */
    float experience(int index) {
        return errors[2 * index + 1];
    }

    float value(int[] indices) {
        float sum = 0;
        for (int i = 0; i < Tuples.PER_BOARD; i++) {
            sum += weights[indices[i]];
        }
        return sum;
    }

    /** Temporal coherence: a weight learns fast while its errors agree in sign, and settles when they cancel out. */
    void learn(int[] indices, float error) {
        float share = error / Tuples.PER_BOARD;
        for (int i = 0; i < Tuples.PER_BOARD; i++) {
            int index = indices[i];
            float signed = errors[2 * index];
            float absolute = errors[2 * index + 1];
            weights[index] += share * (Math.abs(signed) + 1) / (absolute + 1);
            errors[2 * index] = signed + error;
            errors[2 * index + 1] = absolute + Math.abs(error);
        }
    }
}
