package org.gridarcade.cycles.net;

import java.util.concurrent.TimeUnit;

/** A token bucket: it lets through a steady amount a second, and up to a second's worth at once. */
final class RateLimiter {
    private static final long SECOND_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final int perSecond;

    /** The time by which all that was taken is paid off. */
    private long paidOffAt;

    RateLimiter(int perSecond, long now) {
        this.perSecond = perSecond;
        paidOffAt = now;
    }

    boolean take(int amount, long now) {
        long debt = Math.max(0, paidOffAt - now) + amount * SECOND_NANOS / perSecond;
        if (debt > SECOND_NANOS) {
            return false;
        }
        paidOffAt = now + debt;
        return true;
    }
}
