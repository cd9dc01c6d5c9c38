package org.gridarcade.cycles.server;

import java.util.List;

/** The far end of a connection, which receives lines in order. Neither method may keep the caller waiting. */
public interface Peer {
    void send(List<String> lines);

    /** Ends the connection from the server's side. */
    void dismiss(String reason);

    /** False once the transport can tell that the peer has frozen, a few seconds before it ends the connection. */
    default boolean isResponsive() {
        return true;
    }

    /** The peer's IP address. */
    default String address() {
        return "local";
    }

    /** How the {@link RequestTrace} names this peer: on a network, by its transport and address. */
    default String describe() {
        return "local";
    }
}
