package org.gridarcade.cycles.net;

import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;

/** A {@link RateLimiter} for each address. The least recently used is dropped, so forged ones cannot fill memory. */
final class AddressRateLimiter {
    private static final int MAX_ADDRESSES = 8192;

    private final Limits limits;
    private final Limit limit;
    private final TimeUnit period;
    private final Map<InetAddress, RateLimiter> byLastUse = new LinkedHashMap<>(16, 0.75f, true);

    AddressRateLimiter(Limits limits, Limit limit, TimeUnit period) {
        this.limits = limits;
        this.limit = limit;
        this.period = period;
    }

    /** What to tell a client whose request was not taken. */
    String reason() {
        return limits.reason(limit);
    }

    boolean take(InetAddress address, int amount, long now) {
        RateLimiter rateLimiter =
                byLastUse.computeIfAbsent(address, unknown -> new RateLimiter(limits, limit, period, now));
        if (byLastUse.size() > MAX_ADDRESSES) {
            byLastUse.remove(byLastUse.keySet().iterator().next());
        }
        return rateLimiter.take(amount, now);
    }
}
