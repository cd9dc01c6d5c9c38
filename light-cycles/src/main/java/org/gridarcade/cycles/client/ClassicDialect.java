package org.gridarcade.cycles.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.jspecify.annotations.Nullable;

/** The six classic requests, one at a time, and the multicast. It needs nothing else of a server. */
final class ClassicDialect implements Dialect {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(300);
    private static final long JOIN_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final int MAX_QUEUED = 16;

    private record Queued(Request request, Consumer<Reply> onReply) {}

    private final Transport transport;
    private final Listener listener;
    private final ClassicNoticeAdapter story;
    private final Deque<Queued> queue = new ArrayDeque<>();
    private @Nullable Queued awaited;
    private long sentAt;
    private boolean repeated;
    private boolean welcomed;

    ClassicDialect(Transport transport, Listener listener, long now) {
        this.transport = transport;
        this.listener = listener;
        story = new ClassicNoticeAdapter(listener::notice);
        sentAt = now - POLL_NANOS;
        transport.joinGroup();
    }

    @Override
    public void send(Request request, Consumer<Reply> onReply, long now) {
        if (queue.size() < MAX_QUEUED) {
            queue.add(new Queued(request, onReply));
            sendNext(now);
        } else {
            onReply.accept(new Reply.Failed("the server is not keeping up"));
        }
    }

    private void sendNext(long now) {
        if (awaited == null && !queue.isEmpty()) {
            Queued next = queue.remove();
            awaited = next;
            sentAt = now;
            transport.send(next.request().text());
        }
    }

    @Override
    public boolean receive(Transport.Packet packet, long now) {
        if (packet.source() != Transport.Source.SERVER) {
            story.broadcast(packet, now);
            return false;
        }
        Reply reply = Reply.parse(packet.text()).orElse(null);
        if (reply instanceof Reply.State state) {
            if (!welcomed) {
                welcomed = true;
                listener.welcomed(List.of());
            }
            story.state(state, now);
        }
        // Replies carry no number. One of the wrong kind belongs to a request that we have stopped waiting for.
        if (reply != null
                && awaited != null
                && (reply instanceof Reply.State) == (awaited.request() instanceof Request.GameState)) {
            listener.roundTrip(now - sentAt);
            // If a repeated ADD USER is refused, the first one has most likely taken the seat.
            finish(awaited, repeated ? Reply.Okay.of() : reply, now);
        }
        return reply != null;
    }

    private void finish(Queued done, Reply reply, long now) {
        awaited = null;
        repeated = false;
        if (done.request() instanceof Request.AddUser add && reply instanceof Reply.Okay) {
            story.seated(add.rider(), now);
        }
        done.onReply().accept(reply);
        sendNext(now);
    }

    boolean missesBroadcast(long now) {
        return story.missesBroadcast(now);
    }

    @Override
    public void tick(long now) {
        if (awaited == null) {
            if (now - sentAt >= POLL_NANOS) {
                send(new Request.GameState(), reply -> {}, now);
            }
        } else if (now - sentAt
                >= (awaited.request() instanceof Request.AddUser ? JOIN_PATIENCE_NANOS : PATIENCE_NANOS)) {
            timeOut(awaited, now);
        }
        story.tick(now);
    }

    /** A command is never sent twice: if only the reply was lost, a second TURN would turn again. */
    private void timeOut(Queued unanswered, long now) {
        if (unanswered.request() instanceof Request.AddUser && !repeated) {
            repeated = true;
            sentAt = now;
            transport.send(unanswered.request().text());
        } else {
            finish(unanswered, new Reply.Failed("the server did not answer"), now);
        }
    }
}
