package org.gridarcade.cycles.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.rules.Grid;
import org.jspecify.annotations.Nullable;

/** Turns a classic server's polled states and multicast datagrams into the notices that the feed would have sent. */
final class ClassicNoticeAdapter {
    /** How long datagrams that arrive before {@code GAME STATE} has caught up are kept. */
    private static final long HOLD_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** How long to wait for datagrams from the server's own port before trusting others, and for a game's last one. */
    private static final long SETTLE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private static final int MAX_HELD = 64;

    private record Datagram(boolean fromServerPort, List<List<Broadcast.Position>> frames, long at) {}

    private final Consumer<Notice> out;
    private final ClassicLineup lineup;
    private final Deque<Datagram> held = new ArrayDeque<>();
    private Reply.@Nullable State state;
    private long stateSince;
    private boolean serverIsRecognisable;
    private @Nullable ClassicGame game;

    ClassicNoticeAdapter(ClassicLineup lineup, Consumer<Notice> out) {
        this.lineup = lineup;
        this.out = out;
    }

    void state(Reply.State latest, long now) {
        Reply.State before = state;
        if (before != null && before.phase() == latest.phase()) {
            return;
        }
        state = latest;
        stateSince = now;
        if (before == null || before.phase() == Phase.IDLE || latest.phase() == Phase.IDLE) {
            emitLobby(latest.phase());
        } else if (latest.phase().compareTo(before.phase()) < 0) {
            // The phases have begun again, so this is the next game.
            endGame(before);
            emitLobby(latest.phase());
        }
    }

    /** A classic server does not say how many seats it has, or who else sits in them. */
    private void emitLobby(Phase phase) {
        out.accept(new Notice.Lobby(phase == Phase.IDLE ? 0 : Grid.MAX_RIDERS, List.of()));
        lineup.setPhase(phase);
    }

    private void endGame(Reply.State last) {
        if (game != null && last.phase() == Phase.GAME_OVER) {
            game.finish(last.winner());
        }
        game = null;
        held.clear();
    }

    void broadcast(Transport.Packet packet, long now) {
        try {
            List<List<Broadcast.Position>> frames = Broadcast.read(packet.text());
            if (!frames.isEmpty() && frames.get(0).size() <= Grid.MAX_RIDERS && held.size() < MAX_HELD) {
                boolean fromServerPort = packet.source() == Transport.Source.SERVER_BROADCAST;
                serverIsRecognisable |= fromServerPort;
                held.add(new Datagram(fromServerPort, frames, now));
            }
        } catch (ProtocolException ignored) {
            // Anything may be sent to a multicast group.
        }
    }

    /** Whether the server says that a game is on, but none of it has arrived. */
    boolean missesBroadcast(long now) {
        return state != null && state.phase() == Phase.PLAYING && game == null && now - stateSince > HOLD_NANOS;
    }

    void tick(long now) {
        held.removeIf(
                datagram -> now - datagram.at() > HOLD_NANOS || (serverIsRecognisable && !datagram.fromServerPort()));
        if (state == null) {
            return;
        }
        boolean settled = now - stateSince >= SETTLE_NANOS;
        if (game == null && state.phase() == Phase.PLAYING && (serverIsRecognisable || settled)) {
            game = held.stream()
                    .filter(this::couldBeOurs)
                    .findFirst()
                    .map(first -> new ClassicGame(first.frames().get(0), lineup.seated(), out))
                    .orElse(null);
            if (game != null) {
                lineup.setPhase(Phase.PLAYING);
            }
        }
        if (game != null) {
            for (Datagram datagram = held.poll(); datagram != null; datagram = held.poll()) {
                game.add(datagram.frames(), datagram.at());
            }
            game.play(now);
            if (state.phase() == Phase.GAME_OVER && settled) {
                endGame(state);
            }
        }
    }

    private boolean couldBeOurs(Datagram datagram) {
        List<Name> names =
                datagram.frames().get(0).stream().map(Broadcast.Position::name).toList();
        return datagram.fromServerPort() || lineup.seated().stream().allMatch(rider -> names.contains(rider.name()));
    }
}
