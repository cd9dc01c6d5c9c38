package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.lan.Endpoint;

/** Games against bots, one after another, which the player can pause. */
final class SoloPlay {
    private final SoloServerControl server;
    private final ServerSession session;
    private boolean paused;

    SoloPlay(SoloServerControl server, List<LocalRider> localRiders, LongSupplier clock) {
        this.server = server;
        session = new ServerSession(Endpoint.server("localhost"), server.connect(), clock);
        session.enter(localRiders, true, Optional.empty());
    }

    ServerSession session() {
        return session;
    }

    /** Seats the bots once everyone at the keyboard is seated. */
    void tick(Opponents opponents) {
        if (session.isSeated() && session.client().seats().containsAll(session.names())) {
            server.seatBots(opponents);
        }
    }

    /** Resumes a paused game. For a player who is out, abandons the game so that the next starts at once. */
    void rideNext() {
        if (paused) {
            setPaused(false);
        } else if (!session.isRiding()) {
            server.abandonGame();
            session.rideNext();
        }
    }

    void setPaused(boolean wanted) {
        paused = wanted && session.isGameOn();
        server.setPaused(paused);
    }

    boolean isPaused() {
        return paused;
    }
}
