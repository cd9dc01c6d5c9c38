package org.gridarcade.cycles.server;

/** Whom a seat belongs to. Only an equal owner can steer its cycle. */
sealed interface Owner permits Owner.Address, Session {
    /** Whoever sends plain UDP from an IP address, whatever the port. */
    record Address(String ip) implements Owner {}
}
