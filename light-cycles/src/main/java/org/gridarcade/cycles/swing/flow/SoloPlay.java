package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Grid;

/** Matches in a private room of a server in this process, which the player can pause. */
final class SoloPlay {
    private final SoloServerControl server;
    private final ServerSession session;
    private final Opponents opponents;
    private boolean botsAskedFor;
    private boolean paused;

    SoloPlay(SoloServerControl server, List<LocalRider> localRiders, Opponents opponents, LongSupplier clock) {
        this.server = server;
        this.opponents = opponents;
        session = new ServerSession(Endpoint.server("localhost"), server.connect(), Optional.empty(), clock);
        session.enter(localRiders, false, Optional.empty());
        session.rooms().create(Grid.MAX_RIDERS, true);
    }

    ServerSession session() {
        return session;
    }

    Opponents opponents() {
        return opponents;
    }

    /** The bots come once everyone at the keyboard is in line, so they take nobody's name or colour. */
    void tick() {
        List<Name> people = session.names();
        if (!botsAskedFor && people.stream().allMatch(session::hasPlace)) {
            botsAskedFor = true;
            int bots = opponents.beside(people.size());
            session.controls().ifPresent(room -> {
                room.setBots(bots, opponents.level());
                room.setSeats(people.size() + bots);
            });
        }
    }

    /** Resumes a paused game. For players who are out, starts the next at once, even after they were dropped. */
    void rideNext() {
        if (paused) {
            setPaused(false);
        } else if (session.room().game().isPresent() && !session.isRiding()) {
            session.askToRide();
            session.controls().ifPresent(RoomControls::ready);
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
