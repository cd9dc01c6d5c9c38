package org.gridarcade.cycles.net;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Counts the peers that are connected, in all and from each address, and refuses those past the limits. */
final class ConnectionLimiter {
    private final Map<InetAddress, Integer> byAddress = new HashMap<>();
    private final int perAddress;
    private int total;

    ConnectionLimiter(int perAddress) {
        this.perAddress = perAddress;
    }

    /** Lets a peer in, or returns why not. */
    Optional<String> enter(InetAddress address) {
        if (total >= Limits.PEERS) {
            return Optional.of("the server is full");
        }
        if (byAddress.getOrDefault(address, 0) >= perAddress) {
            return Optional.of("too many connections from your address");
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
