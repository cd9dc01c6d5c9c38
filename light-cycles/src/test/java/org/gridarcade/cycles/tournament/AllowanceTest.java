package org.gridarcade.cycles.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowanceTest {
    private long now;

    @ParameterizedTest
    @CsvSource({
        "RUNNABLE, 1,   1.1",
        "RUNNABLE, 2,   0.6",
        "RUNNABLE, 0.1, 10.1",
        "RUNNABLE, 0,   100.05",
        "ASLEEP,   0,   1.05",
        "UNKNOWN,  1,   1.1",
        "UNKNOWN,  0.2, 5.1",
        "UNKNOWN,  0,   10.05"
    })
    void aSecondLastsUntilItIsUsedOrSlept(Allowance.State state, double cores, double seconds) throws Exception {
        Allowance time = new Allowance(
                Duration.ofSeconds(1),
                () -> new Allowance.Usage(state, Duration.ofHours(1).plusNanos(Math.round(now * cores))));

        boolean answered = time.await(nanos -> {
            now += nanos;
            return false;
        });

        assertThat(answered).isFalse();
        assertThat(now / 1e9).isEqualTo(seconds);
    }
}
