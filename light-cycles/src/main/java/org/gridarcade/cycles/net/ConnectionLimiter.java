package org.gridarcade.cycles.net;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;

/** Counts the peers that are connected, in all and from each address, and refuses those past the limits. */
final class ConnectionLimiter {
    private final Map<InetAddress, Integer> byAddress = new HashMap<>();
    private final Limits limits;
    private final Limit inAll;
    private final Limit perAddress;
    private int total;

    ConnectionLimiter(Limits limits, Limit inAll, Limit perAddress) {
        this.limits = limits;
        this.inAll = inAll;
        this.perAddress = perAddress;
    }

    /** Lets a peer in, or returns why not. */
    Optional<String> enter(InetAddress address) {
        if (total >= limits.get(inAll)) {
            return Optional.of(limits.refuse(inAll));
        }
        if (byAddress.getOrDefault(address, 0) >= limits.get(perAddress)) {
            return Optional.of(limits.refuse(perAddress));
        }
        total++;
        byAddress.merge(address, 1, Integer::sum);
        return Optional.empty();
    }

    void exit(InetAddress address) {
        total--;
        byAddress.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    }
}
