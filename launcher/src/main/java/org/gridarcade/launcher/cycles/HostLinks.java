package org.gridarcade.launcher.cycles;

import java.net.URI;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.gridarcade.cycles.net.NetworkServer;

/** Makes links that give a browser the host's role in the main room. A class may be reading the console. */
final class HostLinks {
    private static final int KEY_BYTES = 16;
    private static final Set<String> LOOPBACK = Set.of("127.0.0.1", "0:0:0:0:0:0:0:1");

    private final SecureRandom random = new SecureRandom();
    private final AtomicReference<String> unusedKey = new AtomicReference<>("");
    private final NetworkServer network;

    HostLinks(NetworkServer network) {
        this.network = network;
    }

    /** A link that always works, but only from this computer. Not for use behind a proxy, which is on it too. */
    String forThisComputer(String page) {
        return link("http://127.0.0.1:" + URI.create(page).getPort() + "/", newKey(), LOOPBACK::contains);
    }

    /** A link that works once, from anywhere, and only until the next such link is made. */
    String forOneUse(String page) {
        String key = newKey();
        unusedKey.set(key);
        return link(page, key, address -> unusedKey.compareAndSet(key, ""));
    }

    private String link(String page, String key, Predicate<String> acceptsAddress) {
        return network.ask(server -> {
            server.addHostKey(key, acceptsAddress);
            return page + "#host=" + key;
        });
    }

    private String newKey() {
        byte[] key = new byte[KEY_BYTES];
        random.nextBytes(key);
        return HexFormat.of().formatHex(key);
    }
}
