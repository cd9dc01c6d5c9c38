package org.gridarcade.cycles.net;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.protocol.Link;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Segment;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.Server;

/** The server's end of one client's {@link Link}. */
final class LinkPeer implements Peer {
    /** Unconfirmed lines go again with each datagram, but not more often than this. */
    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** With nothing new to send, they go again after this long. */
    private static final long RESEND_NANOS = TimeUnit.MILLISECONDS.toNanos(45);

    /** A client sends at least twice a second. Nothing is sent to one that has been silent for this long. */
    private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Counted in the server's frames, so that its own stall, such as a laptop's sleep, is not the client's silence. */
    private static final int GONE_FRAMES = 5 * Grid.FRAMES_PER_SECOND;

    /** A busy server answers a client that has no game at most this often. A ping every half second still passes. */
    private static final long BUSY_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    /** One that piles up this many requests meanwhile waits twice as long, since each answer costs two datagrams. */
    private static final int PILED_UP_LINES = 3;

    private static final int FROZEN_FRAMES = 2 * Grid.FRAMES_PER_SECOND;

    private final String key;
    private final InetAddress firstAddress;
    private final BiConsumer<InetSocketAddress, String> out;
    private final LongSupplier clock;
    private final Link link = new Link(Protocol.MAX_DATAGRAM_BYTES);
    private final RateLimiter rateLimiter;
    private final Server.Connection connection;
    private InetSocketAddress address;
    private long lastHeard;
    private int silentFrames;
    private long lastRepeat;
    private long lastAnswered;
    private boolean answering;
    private boolean dismissed;

    LinkPeer(
            String key,
            InetSocketAddress address,
            Server server,
            BiConsumer<InetSocketAddress, String> out,
            LongSupplier clock) {
        this.key = key;
        this.address = address;
        this.out = out;
        this.clock = clock;
        firstAddress = address.getAddress();
        lastHeard = clock.getAsLong();
        lastRepeat = lastHeard - REPEAT_NANOS;
        lastAnswered = lastHeard - BUSY_NANOS;
        rateLimiter = new RateLimiter(server.limits(), Limit.LINK_REQUESTS, TimeUnit.SECONDS, lastHeard);
        connection = server.connect(this);
    }

    boolean isAt(InetSocketAddress sender) {
        return address.equals(sender);
    }

    /** The address that this link is counted against. */
    InetAddress firstAddress() {
        return firstAddress;
    }

    /** Takes in a segment from an address that has shown that it receives. */
    void receive(InetSocketAddress sender, Segment segment) {
        long now = clock.getAsLong();
        // A dropped datagram is sent again, so going too fast delays commands but loses none.
        if (dismissed || !rateLimiter.take(Math.max(1, link.unseenLines(segment)), now)) {
            return;
        }
        // Each datagram brings a new object for the same address. Keeping them all would lengthen every collection.
        if (!isAt(sender)) {
            address = sender;
        }
        lastHeard = now;
        silentFrames = 0;
        answering = true;
        List<String> requests = link.receive(mustWait(segment, now) ? segment.withoutLines() : segment);
        requests.forEach(connection::handle);
        answering = false;
        // A retransmitted request triggers no datagram, or slow replies would cause ever more traffic.
        if (!requests.isEmpty()) {
            lastAnswered = now;
            transmit(now);
        }
    }

    private boolean mustWait(Segment segment, long now) {
        int unseen = link.unseenLines(segment);
        long pause = unseen < PILED_UP_LINES ? BUSY_NANOS : 2 * BUSY_NANOS;
        return unseen > 0 && now - lastAnswered < pause && connection.canWait();
    }

    @Override
    public void send(List<String> lines) {
        if (link.backlogCharacters() <= ChannelPeer.MAX_BACKLOG_BYTES) {
            lines.forEach(link::add);
            if (!answering) {
                transmit(clock.getAsLong());
            }
        }
    }

    boolean needsRetransmission(long now) {
        return link.backlogCharacters() > 0 && now - lastRepeat >= RESEND_NANOS && now - lastHeard < SILENT_NANOS;
    }

    void transmit(long now) {
        if (now - lastHeard < SILENT_NANOS && !dismissed) {
            boolean repeat = now - lastRepeat >= REPEAT_NANOS;
            lastRepeat = repeat ? now : lastRepeat;
            for (Segment segment : repeat ? link.everything() : link.news()) {
                out.accept(address, new LinkMessage.Feed(key, segment).text());
            }
        }
    }

    @Override
    public void dismiss(String reason) {
        dismissed = true;
        out.accept(address, new LinkMessage.Closed(key, reason).text());
    }

    @Override
    public boolean isResponsive() {
        return silentFrames <= FROZEN_FRAMES;
    }

    @Override
    public String address() {
        return firstAddress.getHostAddress();
    }

    @Override
    public String describe() {
        return Senders.describe("link", address);
    }

    void countSilentFrame() {
        silentFrames++;
    }

    boolean isFinished() {
        return dismissed || silentFrames > GONE_FRAMES || link.backlogCharacters() > ChannelPeer.MAX_BACKLOG_BYTES;
    }

    void close() {
        connection.close();
    }
}
