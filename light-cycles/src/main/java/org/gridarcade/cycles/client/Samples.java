package org.gridarcade.cycles.client;

import java.util.Arrays;

/** A sliding window of measurements, and their quantiles. */
final class Samples {
    private final long[] values;
    private int count;

    Samples(int size) {
        values = new long[size];
    }

    void add(long value) {
        values[count % values.length] = value;
        count++;
    }

    int size() {
        return Math.min(count, values.length);
    }

    /** The value that this share of the samples does not exceed; 0 if there are none. */
    long quantile(double share) {
        long[] sorted = Arrays.copyOf(values, size());
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[(int) Math.round(share * (sorted.length - 1))];
    }
}
