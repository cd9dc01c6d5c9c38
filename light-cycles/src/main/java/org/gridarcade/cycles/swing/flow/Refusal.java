package org.gridarcade.cycles.swing.flow;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Why the last thing asked for was refused. A room changes by itself, so the reason soon stops being true. */
final class Refusal {
    private static final long RECENT_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final LongSupplier clock;
    private Optional<String> reason = Optional.empty();
    private long refusedAt;

    Refusal(LongSupplier clock) {
        this.clock = clock;
    }

    /** Empty for a request that succeeded. */
    void set(Optional<String> latest) {
        reason = latest;
        refusedAt = clock.getAsLong();
    }

    void clear() {
        reason = Optional.empty();
    }

    Optional<String> latest() {
        return reason;
    }

    /** The reason, for as long as it takes to read. */
    Optional<String> recent() {
        return reason.filter(it -> clock.getAsLong() - refusedAt < RECENT_NANOS);
    }
}
