package org.gridarcade.cycles.net;

import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;

/** A token bucket: it lets through a limit's amount in each period, steadily or all at once. */
final class RateLimiter {
    private final Limits limits;
    private final Limit limit;
    private final int perPeriod;
    private final long periodNanos;

    /** The time by which all that was taken is paid off. */
    private long paidOffAt;

    RateLimiter(Limits limits, Limit limit, TimeUnit period, long now) {
        this.limits = limits;
        this.limit = limit;
        perPeriod = limits.get(limit);
        periodNanos = period.toNanos(1);
        paidOffAt = now;
    }

    /** Takes an amount if that much is left. Otherwise it reports the limit as reached. */
    boolean take(int amount, long now) {
        long debt = Math.max(0, paidOffAt - now) + amount * periodNanos / perPeriod;
        if (debt > periodNanos) {
            limits.reportReached(limit);
            return false;
        }
        paidOffAt = now + debt;
        return true;
    }
}
