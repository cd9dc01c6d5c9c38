package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FixedRateTimerTest {
    private static final long MILLI = 1_000_000;
    private final FixedRateTimer timer = new FixedRateTimer(50 * MILLI, 0);

    @Test
    void lateBeatsDoNotDrift() {
        long now = 0;
        for (int i = 0; i < 1000; i++) {
            now += timer.nanosToNextBeat(now) + 7 * MILLI;
            assertThat(timer.beat(now)).isTrue();
            assertThat(timer.beat(now)).isFalse();
        }

        assertThat(now).isEqualTo(50_007 * MILLI);
    }

    @Test
    void aShortStallIsMadeUpButALongOneIsNot() {
        assertThat(beatsDueAt(200 * MILLI)).isEqualTo(4);
        assertThat(beatsDueAt(60_000 * MILLI)).isOne();
    }

    private long beatsDueAt(long now) {
        return Stream.generate(() -> timer.beat(now)).takeWhile(due -> due).count();
    }
}
