package org.gridarcade.cycles.client;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

/** One of the two protocols that a server may speak. With either, the client sends and hears the same things. */
interface Dialect {
    /** What a dialect tells its connection. */
    interface Listener {
        void notice(Notice notice);

        /** The server has accepted this client, for the first time or again, and holds these seats for it. */
        void welcomed(List<Name> seats);

        void closed(String reason);
    }

    /** What is wrong although the server answers, as whole sentences. */
    default Optional<String> problem(long now) {
        return Optional.empty();
    }

    void send(Request request, Consumer<Reply> onReply, long now);

    /** Handles a packet, and returns whether it shows that the server is there. */
    boolean receive(Transport.Packet packet, long now);

    /** Does whatever is due: sending again, asking again, giving up. */
    void tick(long now);
}
