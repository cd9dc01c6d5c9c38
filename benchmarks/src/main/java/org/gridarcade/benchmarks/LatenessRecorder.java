package org.gridarcade.benchmarks;

import java.util.Arrays;
import org.HdrHistogram.Histogram;
import org.gridarcade.cycles.rules.Grid;

/** How late one listener's frames come, against a perfect schedule that is set by the most punctual of a game's. */
final class LatenessRecorder {
    private final Histogram nanos;
    private long[] offsets = new long[64];
    private int count;

    LatenessRecorder(Histogram nanos) {
        this.nanos = nanos;
    }

    void arrived(int frame, long now) {
        if (count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * count);
        }
        offsets[count++] = now - frame * Grid.FRAME_NANOS;
    }

    /** Records the arrivals so far, and begins again. */
    void settle() {
        long punctual = Arrays.stream(offsets, 0, count).min().orElse(0);
        Arrays.stream(offsets, 0, count).forEach(offset -> nanos.recordValue(offset - punctual));
        count = 0;
    }
}
