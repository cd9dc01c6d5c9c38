package org.gridarcade.cycles.server;

/** Whom a seat belongs to. Only an equal owner can steer its cycle. */
sealed interface Owner permits Owner.Address, Session {
    /** Whether this is one of the server's own bots, whose wins are not entered on the leader board. */
    default boolean isServerBot() {
        return false;
    }

    /** Whoever sends plain UDP from an IP address, whatever the port. */
    record Address(String ip) implements Owner {}
}
