package org.gridarcade.cycles.swing.flow;

import java.io.IOException;
import java.util.Optional;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.rules.RuleSet;

/** Starts servers for the window, which knows only their addresses. Never called on the Swing thread. */
public interface Hosting {
    /** A running server that is open to the local network. */
    interface LanServer extends AutoCloseable {
        /** Where this computer reaches it. */
        Endpoint local();

        /** Where friends reach it; the same as {@link #local} if this computer is on no network. */
        Endpoint shared();

        /** Whoever shows this is the host of its main room. */
        String hostKey();

        /** Where browsers reach it, if they are served. */
        Optional<String> webLink();

        @Override
        void close();
    }

    /**
     * Starts a server whose games have this many seats and these rules.
     *
     * @throws IOException with a message for the player
     */
    LanServer start(int seats, RuleSet rules) throws IOException;
}
