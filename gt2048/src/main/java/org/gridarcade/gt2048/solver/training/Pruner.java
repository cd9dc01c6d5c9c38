package org.gridarcade.gt2048.solver.training;

import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.network.WeightsFile;

/** Makes a model small enough to ship: it rounds the weights, and keeps those that training used most. */
final class Pruner {
    /** Positive floats sort like their bits, so the leading bits sort experience into fine classes. */
    private static final int CLASS_SHIFT = 18;

    private static final int CLASSES = 1 << (Integer.SIZE - 1 - CLASS_SHIFT);

    private Pruner() {}

    static void write(Model model, int maxKept, OutputStream out) throws IOException {
        BitSet kept = mostUsed(model, maxKept);
        short[] weights = new short[Tuples.WEIGHTS];
        kept.stream().forEach(index -> weights[index] = units(model.weight(index)));
        WeightsFile.write(weights, kept, fallbacks(model, kept), out);
    }

    private static BitSet mostUsed(Model model, int maxKept) {
        int[] classSizes = new int[CLASSES];
        for (int index = 0; index < Tuples.WEIGHTS; index++) {
            classSizes[experienceClass(model, index)]++;
        }
        int lowestKept = CLASSES;
        for (int room = maxKept; lowestKept > 1 && classSizes[lowestKept - 1] <= room; lowestKept--) {
            room -= classSizes[lowestKept - 1];
        }
        BitSet kept = new BitSet(Tuples.WEIGHTS);
        for (int index = 0; index < Tuples.WEIGHTS; index++) {
            if (experienceClass(model, index) >= lowestKept) {
                kept.set(index);
            }
        }
        return kept;
    }

    private static int experienceClass(Model model, int index) {
        return Float.floatToRawIntBits(model.experience(index)) >>> CLASS_SHIFT;
    }

    /** A family falls back on the mean of its pruned weights, among which all that were never met count as one. */
    private static short[] fallbacks(Model model, BitSet kept) {
        double[] sums = new double[WeightsFile.FAMILIES];
        int[] counts = new int[WeightsFile.FAMILIES];
        for (int index = 0; index < Tuples.WEIGHTS; index++) {
            if (model.experience(index) > 0 && !kept.get(index)) {
                sums[WeightsFile.family(index)] += model.weight(index);
                counts[WeightsFile.family(index)]++;
            }
        }
        short[] fallbacks = new short[WeightsFile.FAMILIES];
        for (int family = 0; family < fallbacks.length; family++) {
            fallbacks[family] = units((sums[family] + Model.INITIAL_WEIGHT) / (counts[family] + 1));
        }
        return fallbacks;
    }

    private static short units(double points) {
        return (short) Math.round(points / Network.POINTS_PER_UNIT);
    }
}
