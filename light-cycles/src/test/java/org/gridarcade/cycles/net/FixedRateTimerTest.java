package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FixedRateTimerTest {
    private static final long MILLI = 1_000_000;
    private final FixedRateTimer timer = new FixedRateTimer(50 * MILLI, 0);

    @Test
    void lateTicksDoNotDrift() {
        long now = 0;
        for (int i = 0; i < 1000; i++) {
            now += timer.nanosToNextTick(now) + 7 * MILLI;
            assertThat(timer.tryTick(now)).isTrue();
            assertThat(timer.tryTick(now)).isFalse();
        }

        assertThat(now).isEqualTo(50_007 * MILLI);
    }

    @Test
    void aShortStallIsMadeUpButALongOneIsNot() {
        assertThat(ticksDueAt(200 * MILLI)).isEqualTo(4);
        assertThat(ticksDueAt(60_000 * MILLI)).isOne();
    }

    private long ticksDueAt(long now) {
        return Stream.generate(() -> timer.tryTick(now)).takeWhile(due -> due).count();
    }
}
