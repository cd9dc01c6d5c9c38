package org.gridarcade.cycles.client;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.jspecify.annotations.Nullable;

/** The connection to a server, in whichever dialect it speaks. It knows nothing of rooms or games. */
final class ServerConnection implements Dialect.Listener {
    private static final int MAX_PACKETS_PER_POLL = 256;

    private final Transport transport;
    private final LongSupplier clock;
    private final Consumer<Notice> onNotice;
    private final Consumer<List<Name>> onWelcome;
    private final ConnectionMonitor monitor;
    private final Samples roundTrips = new Samples(16);
    private final FeedDialect feed;
    private Dialect dialect;
    private @Nullable ProtocolDetector detector;

    /** {@code onWelcome} is told the seats that the server holds, whenever it accepts this client. */
    ServerConnection(
            Transport transport,
            boolean classic,
            LongSupplier clock,
            Random keys,
            Consumer<Notice> onNotice,
            Consumer<List<Name>> onWelcome) {
        this.transport = transport;
        this.clock = clock;
        this.onNotice = onNotice;
        this.onWelcome = onWelcome;
        long now = clock.getAsLong();
        monitor = new ConnectionMonitor(transport.server(), transport::sendError, now);
        feed = new FeedDialect(transport, this, roundTrips, keys);
        detector = classic ? null : new ProtocolDetector(transport, now);
        dialect = classic ? new ClassicDialect(transport, this, roundTrips, now) : feed;
    }

    void poll(long now) {
        for (int i = 0; i < MAX_PACKETS_PER_POLL && isOpen(); i++) {
            Transport.Packet packet = transport.poll().orElse(null);
            if (packet == null) {
                break;
            }
            receive(packet, now);
        }
        monitor.tick(now);
        if (isOpen()) {
            dialect.tick(now);
            if (detector != null) {
                detector.tick(now);
            }
        }
    }

    private void receive(Transport.Packet packet, long now) {
        if (packet.source() == Transport.Source.FAILURE) {
            monitor.close(packet.text());
        } else if (dialect.receive(packet, now)) {
            detector = null;
            monitor.heard(now);
        } else if (detector != null && detector.showsClassic(packet.text())) {
            detector = null;
            dialect = new ClassicDialect(transport, this, roundTrips, now);
        }
    }

    void send(Request request, Consumer<Reply> onReply) {
        if (status() == Client.Status.CONNECTING || !isOpen()) {
            onReply.accept(new Reply.Failed(ReasonCode.DISCONNECTED, "not connected to a server"));
        } else {
            dialect.send(request, onReply, clock.getAsLong());
        }
    }

    Client.Status status() {
        return monitor.status();
    }

    boolean isOpen() {
        return status() != Client.Status.CLOSED;
    }

    Optional<String> problem() {
        return status() == Client.Status.CONNECTED
                ? dialect.problem(clock.getAsLong())
                : Optional.of(monitor.problem()).filter(problem -> !problem.isEmpty());
    }

    boolean isClassic() {
        return dialect instanceof ClassicDialect;
    }

    FeedDialect feed() {
        return feed;
    }

    /** The time from a request to its reply that this share of the latest did not exceed. */
    long roundTripNanos(double share) {
        return roundTrips.quantile(share);
    }

    void close() {
        monitor.close("The connection is closed.");
        transport.close();
    }

    @Override
    public void notice(Notice notice) {
        onNotice.accept(notice);
    }

    @Override
    public void welcomed(List<Name> seats) {
        monitor.welcomed(clock.getAsLong());
        onWelcome.accept(seats);
    }

    @Override
    public void closed(String reason) {
        monitor.close("The server ended the connection: " + reason + ".");
    }
}
