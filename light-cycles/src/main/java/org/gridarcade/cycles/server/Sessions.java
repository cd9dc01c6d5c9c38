package org.gridarcade.cycles.server;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.rules.Grid;

/** The sessions that have said {@code HELLO}, by their secrets. One that loses its connection is kept for a while. */
final class Sessions {
    /**
     * How long a place in line or a lobby seat waits for its owner to come back, which outlasts the clients' retries. A
     * seat in a game waits until the game is over.
     */
    private static final int GRACE_FRAMES = 15 * Grid.FRAMES_PER_SECOND;

    private final RoomRegistry rooms;
    private final Random secrets;
    private final Map<String, Session> bySecret = new HashMap<>();
    private final Set<Session> away = new LinkedHashSet<>();

    Sessions(RoomRegistry rooms, Random secrets) {
        this.rooms = rooms;
        this.secrets = secrets;
    }

    /** Starts the feed for a connection, and returns its session from now on: the secret's, if that is known. */
    Session hello(Session current, Optional<String> secret) {
        Peer peer = current.peer().orElseThrow();
        if (current.secret().isPresent()) {
            throw new RequestRefusedException(ReasonCode.NOT_ALLOWED, "this connection has said HELLO already");
        }
        Session session = secret.map(bySecret::get).orElse(current);
        if (session.secret().isEmpty()) {
            String fresh = LinkMessage.secret(secrets);
            session.setSecret(fresh);
            bySecret.put(fresh, session);
        } else {
            current.room().leave(current);
            takeOver(session, peer);
        }
        rooms.admit(session);
        session.room().subscribers().subscribe(peer);
        return session;
    }

    private void takeOver(Session session, Peer peer) {
        Optional<Peer> earlier = session.peer();
        session.detach();
        session.attach(peer);
        away.remove(session);
        earlier.ifPresent(replaced -> replaced.dismiss("this player has come back on another connection"));
        // The new connection starts with no features, but the old one's last line needed its own.
        session.clearFeatures();
    }

    void disconnected(Session session) {
        session.detach();
        if (session.secret().isEmpty()) {
            session.room().leave(session);
        } else {
            away.add(session);
        }
    }

    void tick() {
        for (Session session : List.copyOf(away)) {
            if (session.countFrameAway() >= GRACE_FRAMES) {
                session.room().attendance().depart(session);
                rooms.release(session);
            }
            if (!session.room().attendance().keepsPlaceFor(session)) {
                rooms.release(session);
                away.remove(session);
                session.secret().ifPresent(bySecret::remove);
            }
        }
    }
}
