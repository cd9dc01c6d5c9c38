package org.gridarcade.cycles.client;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.jspecify.annotations.Nullable;

/** Keeps in touch with a server, in whichever dialect it speaks. It knows nothing of rooms or games. */
final class ServerConnection {
    private static final int MAX_PACKETS_PER_POLL = 256;

    private final Transport transport;
    private final LongSupplier clock;
    private final Consumer<Notice> onNotice;
    private final Consumer<List<Name>> onWelcome;
    private final ConnectionMonitor presence;
    private final Events events = new Events();
    private final Samples roundTrips = new Samples(16);
    private Dialect dialect;
    private @Nullable ProtocolDetector negotiation;

    /** {@code onWelcome} is told the seats that the server holds, whenever it takes this client on. */
    ServerConnection(
            Transport transport,
            boolean classic,
            LongSupplier clock,
            Random secrets,
            Consumer<Notice> onNotice,
            Consumer<List<Name>> onWelcome) {
        this.transport = transport;
        this.clock = clock;
        this.onNotice = onNotice;
        this.onWelcome = onWelcome;
        long now = clock.getAsLong();
        presence = new ConnectionMonitor(transport.server(), now);
        negotiation = classic ? null : new ProtocolDetector(transport, now);
        dialect =
                classic ? new ClassicDialect(transport, events, now) : new FeedDialect(transport, events, secrets, now);
    }

    void poll(long now) {
        for (int i = 0; i < MAX_PACKETS_PER_POLL && isOpen(); i++) {
            Transport.Packet packet = transport.poll().orElse(null);
            if (packet == null) {
                break;
            }
            receive(packet, now);
        }
        presence.tick(now);
        if (isOpen()) {
            dialect.tick(now);
            if (negotiation != null) {
                negotiation.tick(now);
            }
        }
    }

    private void receive(Transport.Packet packet, long now) {
        if (packet.source() == Transport.Source.FAILURE) {
            presence.close(packet.text());
        } else if (dialect.receive(packet, now)) {
            negotiation = null;
            presence.heard(now);
        } else if (negotiation != null && negotiation.showsClassic(packet.text())) {
            negotiation = null;
            dialect = new ClassicDialect(transport, events, now);
        }
    }

    void send(Request request, Consumer<Reply> onReply) {
        if (status() == Client.Status.CONNECTING || !isOpen()) {
            onReply.accept(new Reply.Failed("not connected to a server"));
        } else {
            dialect.send(request, onReply, clock.getAsLong());
        }
    }

    Client.Status status() {
        return presence.status();
    }

    boolean isOpen() {
        return status() != Client.Status.CLOSED;
    }

    Optional<String> problem() {
        if (status() == Client.Status.CONNECTED
                && dialect instanceof ClassicDialect classic
                && classic.missesBroadcast(clock.getAsLong())) {
            return Optional.of("A game is on, but its broadcast is not arriving. This network may drop multicast.");
        }
        return Optional.of(presence.problem()).filter(problem -> !problem.isEmpty());
    }

    boolean isClassic() {
        return dialect instanceof ClassicDialect;
    }

    /** In nanoseconds: the time that this share of recent round trips stayed within. */
    long roundTrip(double share) {
        return roundTrips.quantile(share);
    }

    void close() {
        presence.close("The connection is closed.");
        transport.close();
    }

    private final class Events implements Dialect.Listener {
        @Override
        public void notice(Notice notice) {
            onNotice.accept(notice);
        }

        @Override
        public void welcomed(List<Name> seats) {
            presence.welcomed(clock.getAsLong());
            onWelcome.accept(seats);
        }

        @Override
        public void roundTrip(long nanos) {
            roundTrips.add(nanos);
        }

        @Override
        public boolean knowsRoundTrip() {
            return roundTrips.size() >= 3;
        }

        @Override
        public void closed(String reason) {
            presence.close("The server ended the connection: " + reason + ".");
        }
    }
}
