package org.gridarcade.cycles.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.Link;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.NoticeReader;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

/** The feed extension: requests and notices over a {@link Link}, which is opened again if the server forgets it. */
final class FeedDialect implements Dialect {
    /** Requests are sent again well before a reply could come, so that a lost turn is still in time. */
    private static final long RESEND_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    /** The longer interval once a reply is overdue, to spare a server that is overloaded or unreachable. */
    private static final long BACKOFF_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final long PING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int MAX_AWAITED = 256;
    private static final int PINGS_TO_PREDICT = 3;
    private static final Set<Feature> FEATURES = Set.of(Feature.values());

    /** Like steering, these are about the present moment, so they are not sent again after an interruption. */
    private static final Set<Request> MOMENTARY = Set.of(
            Request.Simple.GAME_STATE,
            Request.Simple.READY,
            Request.Simple.BEGIN,
            Request.Simple.FORWARD,
            Request.Simple.SKIP);

    private record Awaited(Request request, Consumer<Reply> onReply, long sentAt) {}

    private final Transport transport;
    private final Listener listener;
    private final Samples roundTrips;
    private final Random keys;
    private final Deque<Awaited> awaited = new ArrayDeque<>();

    /** Requests that wait for the server to welcome this client again. */
    private final Deque<Awaited> postponed = new ArrayDeque<>();

    private final NoticeReader reader = new NoticeReader();
    private Link link = new Link(Protocol.MAX_REQUEST_BYTES);
    private String key = "";
    private String cookie = LinkMessage.NO_COOKIE;
    private Optional<String> secret = Optional.empty();
    private boolean welcomed;
    private boolean owesAcknowledgement;
    private long lastSent;
    private long lastAsked;

    FeedDialect(Transport transport, Listener listener, Samples roundTrips, Random keys) {
        this.transport = transport;
        this.listener = listener;
        this.roundTrips = roundTrips;
        this.keys = keys;
    }

    Optional<String> secret() {
        return secret;
    }

    void resume(String earlierSecret) {
        secret = Optional.of(earlierSecret);
    }

    private void open(long now) {
        List<Awaited> lost = List.copyOf(awaited);
        awaited.clear();
        link = new Link(Protocol.MAX_REQUEST_BYTES);
        key = LinkMessage.secret(keys);
        welcomed = false;
        lost.forEach(old -> send(old.request(), old.onReply(), now));
        link.add(new Request.Hello(secret).text());
        lastAsked = now;
        transmit(now);
    }

    private void welcome(Reply.Okay toHello, long now) {
        secret = toHello.words().stream().findFirst();
        welcomed = true;
        send(new Request.Use(FEATURES), reply -> {}, now);
        listener.welcomed(toHello.seats());
        for (Awaited next = postponed.poll(); next != null; next = postponed.poll()) {
            send(next.request(), next.onReply(), now);
        }
    }

    @Override
    public void send(Request request, Consumer<Reply> onReply, long now) {
        boolean isMomentary = request instanceof Request.Steer || MOMENTARY.contains(request);
        if (awaited.size() + postponed.size() >= MAX_AWAITED || (isMomentary && !welcomed)) {
            onReply.accept(new Reply.Failed(ReasonCode.DISCONNECTED, "the connection was interrupted"));
        } else if (welcomed) {
            awaited.add(new Awaited(request, onReply, now));
            link.add(request.text());
            lastAsked = now;
            transmit(now);
        } else {
            postponed.add(new Awaited(request, onReply, now));
        }
    }

    private void transmit(long now) {
        link.everything().forEach(segment -> transport.send(new LinkMessage.Requests(key, cookie, segment).text()));
        lastSent = now;
        owesAcknowledgement = false;
    }

    @Override
    public boolean receive(Transport.Packet packet, long now) {
        LinkMessage message = LinkMessage.parse(packet.text()).orElse(null);
        if (message == null || !message.key().equals(key)) {
            return false;
        }
        if (message instanceof LinkMessage.Feed feed) {
            owesAcknowledgement |= !feed.segment().lines().isEmpty();
            link.receive(feed.segment()).forEach(line -> receiveLine(line, now));
        } else if (message instanceof LinkMessage.Cookie fresh
                && !fresh.cookie().equals(cookie)) {
            cookie = fresh.cookie();
            transmit(now);
        } else if (message instanceof LinkMessage.Reset) {
            open(now);
        } else if (message instanceof LinkMessage.Closed closed) {
            listener.closed(new Reply.Failed(ReasonCode.DISCONNECTED, closed.reason()).reason());
        }
        return true;
    }

    private void receiveLine(String line, long now) {
        Reply reply = Reply.parse(line, welcomed ? FEATURES : Set.of()).orElse(null);
        if (reply == null) {
            reader.read(line).ifPresent(listener::notice);
        } else if (!welcomed && reply instanceof Reply.Okay okay) {
            welcome(okay, now);
        } else if (!welcomed && reply instanceof Reply.Failed refusal) {
            listener.closed(refusal.reason());
        } else if (!awaited.isEmpty()) {
            Awaited request = awaited.remove();
            roundTrips.add(now - request.sentAt());
            request.onReply().accept(reply);
        }
    }

    @Override
    public void tick(long now) {
        if (key.isEmpty()) {
            open(now);
        }
        // The first few pings follow each other closely, so that the round trip is known before a game starts.
        if (welcomed && awaited.isEmpty() && (roundTrips.size() < PINGS_TO_PREDICT || now - lastAsked >= PING_NANOS)) {
            send(Request.Simple.GAME_STATE, reply -> {}, now);
        }
        long waitingSince = awaited.isEmpty() ? lastAsked : awaited.element().sentAt();
        long interval = now - waitingSince > PING_NANOS ? BACKOFF_NANOS : RESEND_NANOS;
        if (owesAcknowledgement || ((!welcomed || !awaited.isEmpty()) && now - lastSent >= interval)) {
            transmit(now);
        }
    }
}
