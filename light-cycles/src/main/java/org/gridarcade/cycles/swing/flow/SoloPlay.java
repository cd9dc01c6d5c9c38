package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.lan.Endpoint;

/** Games against bots, one after another, which wait for the player whenever asked to. */
final class SoloPlay {
    private final Solo server;
    private final ServerSession visit;
    private boolean paused;

    SoloPlay(Solo server, List<LocalRider> party, LongSupplier clock) {
        this.server = server;
        visit = new ServerSession(Endpoint.server("localhost"), server.connect(), clock);
        visit.introduce(party, true, Optional.empty());
    }

    ServerSession visit() {
        return visit;
    }

    /** Calls in the bots once everyone at the keyboard is seated. */
    void tick(Opponents opponents) {
        if (visit.isSeated() && visit.client().seats().containsAll(visit.names())) {
            server.seatBots(opponents);
        }
    }

    /** Whoever is out need not watch the bots finish. */
    void rideNext() {
        if (paused) {
            setPaused(false);
        } else if (!visit.isRiding()) {
            server.abandonGame();
            visit.rideNext();
        }
    }

    void setPaused(boolean wanted) {
        paused = wanted && visit.isGameOn();
        server.setPaused(paused);
    }

    boolean isPaused() {
        return paused;
    }
}
