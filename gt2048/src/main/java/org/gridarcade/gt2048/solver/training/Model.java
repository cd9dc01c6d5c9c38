package org.gridarcade.gt2048.solver.training;

import java.nio.FloatBuffer;
import org.gridarcade.gt2048.solver.network.Tuples;

/**
 * The weights while they are being learned. Threads update them without locks: two seldom touch the same weight at
 * once, and a lost update is only a little more noise.
 */
final class Model {
    private static final int ERROR_SUM = 1;
    private static final int ABSOLUTE_ERROR_SUM = 2;
    private static final int FLOATS_PER_WEIGHT = 3;

    /** Added to both error sums, so that a weight that has met no error learns at the full rate. */
    private static final float TINY = 1e-9f;

    /** Each weight is followed by its two error sums, so that an update misses the cache only once. */
    private final float[] entries;

    Model(Tuples tuples, float initialValue) {
        entries = new float[FLOATS_PER_WEIGHT * tuples.weightCount()];
        for (int index = 0; index < tuples.weightCount(); index++) {
            setWeight(index, initialValue / Tuples.PER_BOARD);
        }
    }

    float weight(int index) {
        return entries[FLOATS_PER_WEIGHT * index];
    }

    private void setWeight(int index, float weight) {
        entries[FLOATS_PER_WEIGHT * index] = weight;
    }

    /** Gives every weight the value of the first of its family, and starts its learning rate afresh. */
    void spreadFamilies(Tuples tuples) {
        for (int index = 0; index < tuples.weightCount(); index++) {
            setWeight(index, weight(tuples.firstOfFamily(index)));
            entries[FLOATS_PER_WEIGHT * index + ERROR_SUM] = 0;
            entries[FLOATS_PER_WEIGHT * index + ABSOLUTE_ERROR_SUM] = 0;
        }
    }

    /** Grows with every use of the weight, and is zero if training never met it. */
    float experience(int index) {
        return entries[FLOATS_PER_WEIGHT * index + ABSOLUTE_ERROR_SUM];
    }

    /** All that the model holds, for a checkpoint to save or restore. */
    FloatBuffer contents() {
        return FloatBuffer.wrap(entries);
    }

    float sum(int[] indices) {
        float sum = 0;
        for (int i = 0; i < Tuples.PER_BOARD; i++) {
            sum += weight(indices[i]);
        }
        return sum;
    }

    /**
     * Moves the weights' sum by at most {@code error}, and returns the new sum. This is temporal coherence: a weight
     * learns fast while its errors agree in sign, and settles when they cancel out.
     */
    float learn(int[] indices, float error) {
        float share = error / Tuples.PER_BOARD;
        float sum = 0;
        for (int i = 0; i < Tuples.PER_BOARD; i++) {
            int at = FLOATS_PER_WEIGHT * indices[i];
            float signed = entries[at + ERROR_SUM];
            float absolute = entries[at + ABSOLUTE_ERROR_SUM];
            float weight = entries[at] + share * (Math.abs(signed) + TINY) / (absolute + TINY);
            entries[at] = weight;
            entries[at + ERROR_SUM] = signed + error;
            entries[at + ABSOLUTE_ERROR_SUM] = absolute + Math.abs(error);
            sum += weight;
        }
        return sum;
    }
}
