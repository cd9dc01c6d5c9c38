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

    private record Awaited(Consumer<Reply> onReply, long sentAt) {}

    private final Transport transport;
    private final Listener listener;
    private final Random secrets;
    private final Set<Feature> wanted;
    private final Deque<Awaited> awaited = new ArrayDeque<>();
    private final NoticeReader reader = new NoticeReader();
    private Link link = new Link(Protocol.MAX_REQUEST_BYTES);
    private String key = "";
    private String cookie = LinkMessage.NO_COOKIE;
    private Optional<String> secret = Optional.empty();
    private Capabilities capabilities = Capabilities.FEED;
    private boolean welcomed;
    private boolean knowsFeatures;
    private boolean owesAcknowledgement;
    private long lastReceived;
    private long lastSent;
    private long lastAsked;

    /** {@code wanted} is read afresh after each {@code HELLO}, for the features to ask for. */
    FeedDialect(Transport transport, Listener listener, Random secrets, Set<Feature> wanted, long now) {
        this.wanted = wanted;
        this.transport = transport;
        this.listener = listener;
        this.secrets = secrets;
        open(now);
    }

    private void open(long now) {
        List<Awaited> lost = List.copyOf(awaited);
        awaited.clear();
        link = new Link(Protocol.MAX_REQUEST_BYTES);
        key = LinkMessage.secret(secrets);
        welcomed = false;
        knowsFeatures = false;
        capabilities = Capabilities.FEED;
        lost.forEach(request ->
                request.onReply().accept(new Reply.Failed(ReasonCode.DISCONNECTED, "the connection was interrupted")));
        ask(new Request.Hello(secret).text(), this::helloAnswered, now);
    }

    private void helloAnswered(Reply reply) {
        if (reply instanceof Reply.Okay okay) {
            secret = okay.words().stream().findFirst();
            welcomed = true;
            ask(new Request.Use(wanted).text(), this::useAnswered, lastReceived);
            listener.welcomed(okay.seats());
        }
    }

    /** A server from before {@code USE} refuses it, and so has no features. */
    private void useAnswered(Reply reply) {
        knowsFeatures = welcomed;
        if (reply instanceof Reply.Okay okay) {
            capabilities = Capabilities.feedWith(okay.features());
        }
    }

    @Override
    public Capabilities capabilities() {
        return capabilities;
    }

    @Override
    public boolean knowsFeatures() {
        return knowsFeatures;
    }

    @Override
    public SteeringStrategy steering() {
        return new StampedSteering();
    }

    @Override
    public Optional<String> problem(long now) {
        return Optional.empty();
    }

    @Override
    public void send(Request request, Consumer<Reply> onReply, long now) {
        sendText(request.text(), onReply, now);
    }

    void sendText(String request, Consumer<Reply> onReply, long now) {
        if (welcomed && awaited.size() < MAX_AWAITED) {
            ask(request, onReply, now);
        } else {
            onReply.accept(new Reply.Failed(ReasonCode.DISCONNECTED, "the server is not answering"));
        }
    }

    private void ask(String request, Consumer<Reply> onReply, long now) {
        awaited.add(new Awaited(onReply, now));
        link.add(request);
        lastAsked = now;
        transmit(now);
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
        lastReceived = now;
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
            listener.closed(new Reply.Failed(closed.reason()).reason());
        }
        return true;
    }

    private void receiveLine(String line, long now) {
        Reply reply = Reply.parse(line, capabilities.features()).orElse(null);
        if (reply == null) {
            reader.read(line).ifPresent(listener::notice);
            listener.extensionNotice(line);
        } else if (!welcomed && reply instanceof Reply.Failed refusal) {
            listener.closed(refusal.reason());
        } else if (!awaited.isEmpty()) {
            Awaited request = awaited.remove();
            if (welcomed) {
                listener.roundTrip(now - request.sentAt());
            }
            request.onReply().accept(reply);
        }
    }

    @Override
    public void tick(long now) {
        // The first few pings follow each other closely, so that the round trip is known before a game starts.
        if (welcomed && awaited.isEmpty() && now - lastAsked >= (listener.knowsRoundTrip() ? PING_NANOS : 0)) {
            ask(Request.Simple.GAME_STATE.text(), reply -> {}, now);
        }
        boolean overdue = !awaited.isEmpty() && now - awaited.element().sentAt() > PING_NANOS;
        long interval = overdue ? BACKOFF_NANOS : RESEND_NANOS;
        if (owesAcknowledgement || (!awaited.isEmpty() && now - lastSent >= interval)) {
            transmit(now);
        }
    }
}
