package org.gridarcade.cycles.client;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

/** One of the two protocols that a server may speak. With either, the client gets the same notices. */
interface Dialect {
    /** What a dialect tells its client. */
    interface Listener {
        void notice(Notice notice);

        /** A line of the feed that is neither a reply nor a {@link Notice}, and so may belong to a feature. */
        void extensionNotice(String line);

        /** The server has accepted this client, for the first time or again, and holds these seats for it. */
        void welcomed(List<Name> seats);

        void roundTrip(long nanos);

        boolean knowsRoundTrip();

        void closed(String reason);
    }

    Capabilities capabilities();

    /** Whether the server has said which optional features it has, since it last accepted this client. */
    boolean knowsFeatures();

    SteeringStrategy steering();

    /** What is wrong although the server answers, as whole sentences. */
    Optional<String> problem(long now);

    /** Sends a request. Every request gets one reply, a {@link Reply.Failed} if the server's never comes. */
    void send(Request request, Consumer<Reply> onReply, long now);

    /** Handles a packet, and returns whether it shows that the server is there. */
    boolean receive(Transport.Packet packet, long now);

    /** Does whatever is due: sending again, asking again, giving up. */
    void tick(long now);
}
