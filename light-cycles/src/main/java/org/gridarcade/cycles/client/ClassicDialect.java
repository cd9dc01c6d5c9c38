package org.gridarcade.cycles.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.jspecify.annotations.Nullable;

/** The classic protocol: its six requests, sent one at a time, and the multicast of positions. */
final class ClassicDialect implements Dialect {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long REPLY_TIMEOUT_NANOS = TimeUnit.MILLISECONDS.toNanos(300);
    private static final long JOIN_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final int MAX_QUEUED = 16;

    /** More commands in a row than a network is likely to lose. */
    private static final int IGNORED_COMMANDS = 3;

    private record Queued(Request request, Consumer<Reply> onReply) {}

    private final Transport transport;
    private final Listener listener;
    private final Samples roundTrips;
    private final ClassicLineup lineup;
    private final ClassicNoticeAdapter adapter;
    private final Deque<Queued> queue = new ArrayDeque<>();
    private @Nullable Queued awaited;
    private long sentAt;
    private boolean repeated;
    private boolean welcomed;
    private int unansweredCommands;

    ClassicDialect(Transport transport, Listener listener, Samples roundTrips, long now) {
        this.transport = transport;
        this.listener = listener;
        this.roundTrips = roundTrips;
        lineup = new ClassicLineup(listener::notice);
        adapter = new ClassicNoticeAdapter(lineup, listener::notice);
        sentAt = now - POLL_NANOS;
        transport.joinGroup();
    }

    @Override
    public void send(Request request, Consumer<Reply> onReply, long now) {
        if (request instanceof Request.Ride ride) {
            lineup.add(ride, onReply, now);
        } else if (request == Request.Simple.LEAVE || request == Request.Simple.LEAVE_ROOM) {
            lineup.leave();
            onReply.accept(Reply.Okay.of());
        } else if (request instanceof Request.Steer || request == Request.Simple.GET_LEADERBOARD) {
            enqueue(request, onReply, now);
        } else {
            onReply.accept(new Reply.Failed(
                    ReasonCode.NOT_ALLOWED, "this server speaks the classic protocol, which has no rooms"));
        }
    }

    private void enqueue(Request request, Consumer<Reply> onReply, long now) {
        if (queue.size() < MAX_QUEUED) {
            queue.add(new Queued(request, onReply));
            sendNext(now);
        } else {
            onReply.accept(new Reply.Failed(ReasonCode.TOO_FAST, "the server is not keeping up"));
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
            adapter.broadcast(packet, now);
            return false;
        }
        Reply reply = Reply.parse(packet.text()).orElse(null);
        if (reply instanceof Reply.State state) {
            if (!welcomed) {
                welcomed = true;
                listener.welcomed(List.of());
            }
            adapter.state(state, now);
        }
        // Replies carry no number. One of the wrong kind belongs to a request that we have stopped waiting for.
        if (reply != null
                && awaited != null
                && (reply instanceof Reply.State) == (awaited.request() == Request.Simple.GAME_STATE)) {
            roundTrips.add(now - sentAt);
            if (awaited.request() instanceof Request.Steer || awaited.request() instanceof Request.AddUser) {
                unansweredCommands = 0;
            }
            // A repeated ADD USER is refused if the first took the seat and only its reply was lost.
            finish(awaited, repeated && ReasonGuesser.suggestsAlreadySeated(reply) ? Reply.Okay.of() : reply, now);
        }
        return reply != null;
    }

    private void finish(Queued done, Reply reply, long now) {
        awaited = null;
        repeated = false;
        if (done.request() instanceof Request.AddUser add) {
            if (reply instanceof Reply.Okay) {
                // The next game's lobby may have opened since the last poll.
                adapter.state(new Reply.State(Phase.WAITING), now);
            }
            lineup.answered(add.rider(), ReasonGuesser.withCode(reply), now);
        }
        done.onReply().accept(reply);
        sendNext(now);
    }

    @Override
    public Optional<String> problem(long now) {
        if (unansweredCommands >= IGNORED_COMMANDS) {
            return Optional.of("Commands go unanswered: the server tells its state, but does not reply to steering.");
        }
        return adapter.missesBroadcast(now)
                ? Optional.of("A game is on, but its broadcast is not arriving. "
                        + "Check that --group is the server's; if it is, this network may drop multicast.")
                : lineup.problem();
    }

    @Override
    public void tick(long now) {
        if (awaited == null) {
            Optional<Rider> unseated = lineup.nextToSeat(now);
            if (unseated.isPresent()) {
                enqueue(new Request.AddUser(unseated.get()), reply -> {}, now);
            } else if (now - sentAt >= POLL_NANOS) {
                enqueue(Request.Simple.GAME_STATE, reply -> {}, now);
            }
        } else if (now - sentAt
                >= (awaited.request() instanceof Request.AddUser ? JOIN_TIMEOUT_NANOS : REPLY_TIMEOUT_NANOS)) {
            timeOut(awaited, now);
        }
        adapter.tick(now);
    }

    /** A command is never sent twice: if only the reply was lost, a second TURN would turn again. */
    private void timeOut(Queued unanswered, long now) {
        if (unanswered.request() instanceof Request.AddUser && !repeated) {
            repeated = true;
            sentAt = now;
            transport.send(unanswered.request().text());
        } else {
            if (unanswered.request() instanceof Request.Steer) {
                unansweredCommands++;
                // Asking for the state next tells a server that ignores commands from one that has gone.
                queue.addFirst(new Queued(Request.Simple.GAME_STATE, reply -> {}));
            } else {
                unansweredCommands = 0;
            }
            finish(unanswered, new Reply.Failed(ReasonCode.DISCONNECTED, "the server did not answer"), now);
        }
    }
}
