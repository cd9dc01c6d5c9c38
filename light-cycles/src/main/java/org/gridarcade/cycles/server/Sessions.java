package org.gridarcade.cycles.server;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.rules.Grid;

/** The sessions that have said {@code HELLO}, by their secrets. One that loses its connection is kept for a while. */
final class Sessions {
    /** How long a lobby seat waits for its owner to come back. A seat in a game waits until the game is over. */
    private static final int GRACE_FRAMES = 4 * Grid.FRAMES_PER_SECOND;

    private final Room room;
    private final Random secrets;
    private final Map<String, Session> bySecret = new HashMap<>();
    private final Set<Session> away = new LinkedHashSet<>();

    Sessions(Room room, Random secrets) {
        this.room = room;
        this.secrets = secrets;
    }

    /** Starts the feed for a connection, and returns its session from now on: the secret's, if that is known. */
    Session greet(Session current, Optional<String> secret) {
        Peer peer = current.peer().orElseThrow();
        if (current.secret().isPresent()) {
            throw new Refusal("this connection has said HELLO already");
        }
        Session session = secret.map(bySecret::get).orElse(current);
        if (room.seatsOf(session).isEmpty() && room.feed().size() >= Feed.MAX_WATCHERS) {
            throw new Refusal(Feed.MAX_WATCHERS + " clients are watching already");
        }
        if (session.secret().isEmpty()) {
            String fresh = LinkMessage.secret(secrets);
            session.setSecret(fresh);
            bySecret.put(fresh, session);
        } else {
            room.leave(current);
            takeOver(session, peer);
        }
        room.feed().watch(peer);
        return session;
    }

    private void takeOver(Session session, Peer peer) {
        Optional<Peer> earlier = session.peer();
        session.attach(peer);
        away.remove(session);
        earlier.ifPresent(replaced -> {
            room.feed().unwatch(replaced);
            replaced.dismiss("this player has come back on another connection");
        });
    }

    void disconnected(Session session) {
        session.peer().ifPresent(room.feed()::unwatch);
        session.detach();
        if (session.secret().isEmpty()) {
            room.leave(session);
        } else {
            away.add(session);
        }
    }

    void tick() {
        for (Session session : List.copyOf(away)) {
            if (session.countFrameAway() >= GRACE_FRAMES) {
                room.leave(session);
            }
            if (room.seatsOf(session).isEmpty()) {
                away.remove(session);
                session.secret().ifPresent(bySecret::remove);
            }
        }
    }
}
