package org.gridarcade.cycles.net;

import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.Map;

/** An {@link RateLimiter} for each address. Forged addresses cannot grow it: the longest unheard is forgotten. */
final class AddressRateLimiter {
    private static final int MAX_ADDRESSES = 8192;

    private final int perSecond;
    private final Map<InetAddress, RateLimiter> byLastUse = new LinkedHashMap<>(16, 0.75f, true);

    AddressRateLimiter(int perSecond) {
        this.perSecond = perSecond;
    }

    boolean take(InetAddress address, int amount, long now) {
        RateLimiter allowance = byLastUse.computeIfAbsent(address, unknown -> new RateLimiter(perSecond, now));
        if (byLastUse.size() > MAX_ADDRESSES) {
            byLastUse.remove(byLastUse.keySet().iterator().next());
        }
        return allowance.take(amount, now);
    }
}
