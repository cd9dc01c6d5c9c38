package org.gridarcade.cycles.net;

import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.gridarcade.cycles.protocol.Beacon;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Segment;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Server;
import org.jspecify.annotations.Nullable;

/**
 * Decides what becomes of each datagram: a classic request, part of a link, or nothing. It has no socket of its own.
 */
public final class DatagramGateway {
    /**
     * When many links are unconfirmed at once the server is overloaded, and repeating to them all would keep it so.
     * Links past this limit get their unconfirmed lines along with their next new ones.
     */
    private static final int MAX_REPEATS_PER_TICK = 64;

    private final Server server;
    private final BiConsumer<InetSocketAddress, String> out;
    private final LongSupplier clock;
    private final AddressCookies cookies;
    private final AddressRateLimiter requests;
    private final AddressRateLimiter replyBytes;
    private final ConnectionLimiter connectionLimiter;
    private final Map<String, LinkPeer> links = new LinkedHashMap<>();

    /**
     * A gateway that sends through {@code out}.
     *
     * @param clock in nanoseconds
     * @param secrets a {@link SecureRandom}, except in a simulation
     */
    public DatagramGateway(
            Server server, BiConsumer<InetSocketAddress, String> out, LongSupplier clock, Random secrets) {
        this.server = server;
        this.out = out;
        this.clock = clock;
        cookies = new AddressCookies(secrets);
        requests = new AddressRateLimiter(server.limits(), Limit.ADDRESS_REQUESTS, TimeUnit.SECONDS);
        replyBytes = new AddressRateLimiter(server.limits(), Limit.REPLY_BYTES, TimeUnit.SECONDS);
        connectionLimiter = new ConnectionLimiter(server.limits(), Limit.CLIENTS, Limit.ADDRESS_CLIENTS);
    }

    public void receive(InetSocketAddress sender, String datagram) {
        LinkMessage message = LinkMessage.parse(datagram).orElse(null);
        if (message instanceof LinkMessage.Requests linked && Protocol.bytes(datagram) <= Protocol.MAX_REQUEST_BYTES) {
            LinkPeer link = links.get(linked.key());
            if (link != null && link.isAt(sender)) {
                link.receive(sender, linked.segment());
            } else if (isAllowed(sender)) {
                admit(sender, linked, link);
            }
        } else if (isAllowed(sender)) {
            receivePlain(sender, datagram, message);
        }
    }

    private void receivePlain(InetSocketAddress sender, String datagram, @Nullable LinkMessage message) {
        Supplier<String> described = () -> Senders.describe("udp", sender);
        if (isFromAServer(datagram, message)) {
            server.trace().ignored(described, datagram, "only a server sends that");
        } else {
            String reply = server.answer(sender.getAddress().getHostAddress(), datagram);
            server.trace().answered(described, datagram, reply);
            answer(sender, reply);
        }
    }

    private boolean isAllowed(InetSocketAddress sender) {
        return requests.take(sender.getAddress(), 1, clock.getAsLong());
    }

    /** A server's own messages get no reply, or two servers could keep answering each other for ever. */
    private static boolean isFromAServer(String datagram, @Nullable LinkMessage message) {
        return (message != null && !(message instanceof LinkMessage.Requests))
                || Reply.parse(datagram).isPresent()
                || Broadcast.resembles(datagram)
                || Beacon.parse(datagram).isPresent();
    }

    /** Opens a link, or moves one to a new address, once the sender has shown that it receives there. */
    private void admit(InetSocketAddress sender, LinkMessage.Requests message, @Nullable LinkPeer known) {
        String key = message.key();
        Segment segment = message.segment();
        String cookie = cookies.of(sender);
        if (!cookie.equals(message.cookie())) {
            answer(sender, new LinkMessage.Cookie(key, cookie).text());
        } else if (known != null) {
            known.receive(sender, segment);
        } else if (segment.received() > 0 || segment.first() > 0) {
            answer(sender, new LinkMessage.Reset(key).text());
        } else {
            connectionLimiter
                    .enter(sender.getAddress())
                    .ifPresentOrElse(
                            reason -> turnAway(sender, new LinkMessage.Closed(key, reason)),
                            () -> links.computeIfAbsent(key, fresh -> new LinkPeer(fresh, sender, server, out, clock))
                                    .receive(sender, segment));
        }
    }

    private void turnAway(InetSocketAddress sender, LinkMessage.Closed refusal) {
        server.trace().turnedAway(() -> Senders.describe("link", sender), refusal.text());
        answer(sender, refusal.text());
    }

    private void answer(InetSocketAddress sender, String reply) {
        if (replyBytes.take(sender.getAddress(), Protocol.bytes(reply), clock.getAsLong())) {
            out.accept(sender, reply);
        }
    }

    /** Sends again what may be lost, and forgets silent links. The driver calls this once a frame. */
    public void tick() {
        long now = clock.getAsLong();
        int repeats = 0;
        for (Iterator<LinkPeer> all = links.values().iterator(); all.hasNext(); ) {
            LinkPeer link = all.next();
            link.countSilentFrame();
            if (link.isFinished()) {
                all.remove();
                connectionLimiter.exit(link.firstAddress());
                link.close();
            } else if (link.needsRetransmission(now) && repeats++ < MAX_REPEATS_PER_TICK) {
                link.transmit(now);
            }
        }
    }

    void dismissAll(String reason) {
        links.values().forEach(link -> link.dismiss(reason));
    }
}
