package org.gridarcade.cycles.net;

import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.Map;

/** A {@link RateLimiter} for each address. The least recently used is dropped, so forged ones cannot fill memory. */
final class AddressRateLimiter {
    private static final int MAX_ADDRESSES = 8192;

    private final int perSecond;
    private final Map<InetAddress, RateLimiter> byLastUse = new LinkedHashMap<>(16, 0.75f, true);

    AddressRateLimiter(int perSecond) {
        this.perSecond = perSecond;
    }

    boolean take(InetAddress address, int amount, long now) {
        RateLimiter rateLimiter = byLastUse.computeIfAbsent(address, unknown -> new RateLimiter(perSecond, now));
        if (byLastUse.size() > MAX_ADDRESSES) {
            byLastUse.remove(byLastUse.keySet().iterator().next());
        }
        return rateLimiter.take(amount, now);
    }
}
