package org.gridarcade.gt2048.solver.training;

import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.network.WeightsFile;

/** Makes a model small enough to ship: it rounds the weights, and keeps those that training used most. */
final class Pruner {
    /** Positive floats sort like their bits, so the leading bits sort experience into fine classes. */
    private static final int CLASS_SHIFT = 18;

    private static final int CLASSES = 1 << (Integer.SIZE - 1 - CLASS_SHIFT);

    private final Objective objective;
    private final Tuples tuples;
    private final Model model;

    Pruner(Objective objective, Model model) {
        this.objective = objective;
        this.tuples = objective.shape.tuples();
        this.model = model;
    }

    void write(int maxKept, OutputStream out) throws IOException {
        BitSet kept = mostUsed(maxKept);
        short[] weights = new short[tuples.weightCount()];
        kept.stream().forEach(index -> weights[index] = units(model.weight(index)));
        WeightsFile.write(tuples, weights, kept, fallbacks(kept), out);
    }

    private BitSet mostUsed(int maxKept) {
        int[] classSizes = new int[CLASSES];
        for (int index = 0; index < tuples.weightCount(); index++) {
            classSizes[experienceClass(index)]++;
        }
        int lowestKept = CLASSES;
        for (int room = maxKept; lowestKept > 1 && classSizes[lowestKept - 1] <= room; lowestKept--) {
            room -= classSizes[lowestKept - 1];
        }
        BitSet kept = new BitSet(tuples.weightCount());
        for (int index = 0; index < tuples.weightCount(); index++) {
            if (experienceClass(index) >= lowestKept) {
                kept.set(index);
            }
        }
        return kept;
    }

    private int experienceClass(int index) {
        return Float.floatToRawIntBits(model.experience(index)) >>> CLASS_SHIFT;
    }

    /** A family falls back on the mean of its pruned weights, in which those that were never met count for little. */
    private short[] fallbacks(BitSet kept) {
        double countOfUnmet = (double) tuples.familyCount() / tuples.weightCount();
        double[] sums = new double[tuples.familyCount()];
        double[] counts = new double[tuples.familyCount()];
        for (int index = kept.nextClearBit(0); index < tuples.weightCount(); index = kept.nextClearBit(index + 1)) {
            double count = model.experience(index) > 0 ? 1 : countOfUnmet;
            int family = tuples.family(index);
            sums[family] += count * model.weight(index);
            counts[family] += count;
        }
        short[] fallbacks = new short[tuples.familyCount()];
        for (int family = 0; family < fallbacks.length; family++) {
            fallbacks[family] = counts[family] == 0 ? 0 : units(sums[family] / counts[family]);
        }
        return fallbacks;
    }

    private short units(double weight) {
        return (short) Math.round(weight / objective.shape.unit());
    }
}
