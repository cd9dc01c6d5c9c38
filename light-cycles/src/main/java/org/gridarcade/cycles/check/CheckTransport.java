package org.gridarcade.cycles.check;

import java.util.Optional;

/** The check's clock and its way to a server, which a test replaces with simulated ones. */
public interface CheckTransport {
    /** Something that has arrived. */
    sealed interface Incoming {}

    /** A datagram from the server to the check alone. */
    record Answer(String text) implements Incoming {}

    /** A datagram to the multicast group, from any server that uses it. */
    record Multicast(String sender, String text) implements Incoming {}

    /** The time since the check began. */
    long millis();

    void send(String request);

    /** Whether a TCP connection to the server's port is accepted. */
    boolean acceptsTcp();

    /** The next datagram, answers first. If none is queued, it waits for one until the given time. */
    Optional<Incoming> receive(long untilMillis);
}
