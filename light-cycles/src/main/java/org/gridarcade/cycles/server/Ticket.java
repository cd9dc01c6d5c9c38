package org.gridarcade.cycles.server;

import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;

/**
 * A person's place in a room's line. A <i>regular</i> said {@code RIDE}, and stays in from game to game. A
 * <i>walk-in</i> said {@code ADD USER}, which is good for one game, and has to say it again to take the seat when their
 * turn comes.
 */
final class Ticket {
    private static final int MAX_IDLE_GAMES = 2;

    private final Rider rider;
    private final Owner owner;
    private final boolean isRegular;
    private boolean ready;
    private boolean active;
    private int idleGames;

    private Ticket(Rider rider, Owner owner, boolean isRegular) {
        this.rider = rider;
        this.owner = owner;
        this.isRegular = isRegular;
    }

    static Ticket regular(Rider rider, Session session) {
        return new Ticket(rider, session, true);
    }

    static Ticket walkIn(Rider rider, Owner owner) {
        return new Ticket(rider, owner, false);
    }

    Rider rider() {
        return rider;
    }

    Name name() {
        return rider.name();
    }

    Owner owner() {
        return owner;
    }

    boolean isRegular() {
        return isRegular;
    }

    boolean isWalkIn() {
        return !isRegular;
    }

    /** A walk-in never is, having no way to say so. */
    boolean isReady() {
        return ready && isRegular;
    }

    void setReady(boolean ready) {
        this.ready = ready;
    }

    /** Notes a sign that someone is at the controls. */
    void noteActivity() {
        active = true;
    }

    void countGame() {
        idleGames = active ? 0 : idleGames + 1;
        active = false;
    }

    boolean isIdle() {
        return idleGames >= MAX_IDLE_GAMES;
    }
}
