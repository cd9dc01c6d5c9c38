package org.gridarcade.cycles.client;

import java.util.Optional;

/** Carries a {@link Client}'s datagrams. No method waits, or touches the network on the caller's thread. */
public interface Transport extends AutoCloseable {
    /** Where a packet came from. */
    enum Source {
        /** The server, in answer to this client. */
        SERVER,
        /** The multicast group, sent from the server's own address and port. */
        SERVER_BROADCAST,
        /** The multicast group, sent from the server's computer but perhaps by another program. */
        HOST_BROADCAST,
        /** The transport itself, which cannot go on; the text says why. */
        FAILURE
    }

    /** A datagram that has arrived. */
    record Packet(Source source, String text) {}

    /** The server's address, for messages. */
    String server();

    /** Sends a datagram to the server, or loses it. */
    void send(String datagram);

    /** The system's reason, if it refused to send the latest datagram. */
    default Optional<String> sendError() {
        return Optional.empty();
    }

    /** The next datagram that has arrived. */
    Optional<Packet> poll();

    /** Starts listening to the classic broadcast. */
    void joinGroup();

    @Override
    void close();
}
