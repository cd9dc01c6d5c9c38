package org.gridarcade.cycles.server;

import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;

/** A rider as a room knows them from game to game. Points belong to the entrant, whatever it is called. */
final class Entrant {
    /** How an entrant comes by a seat. */
    enum Kind {
        /** Said {@code RIDE}, and stays in the lineup from game to game. */
        REGULAR,
        /** Said {@code ADD USER}, which is good for one game, and has to say it again when their turn comes. */
        WALK_IN,
        /** One of the server's bots, which takes a seat that no person wants. */
        BOT
    }

    private static final int MAX_IDLE_GAMES = 2;
    private static final Player SERVER = Player.at("the server");

    private Kind kind;
    private Player owner;
    private Rider rider;
    private OptionalInt team = OptionalInt.empty();
    private int lastLegRidden;
    private boolean choseColour;
    private boolean isReserved;
    private boolean hasClaimedSeat;
    private boolean isReady;
    private boolean isActive;
    private int idleGames;

    /** A bot, until it is made a person. */
    Entrant(Rider rider) {
        this.rider = rider;
        kind = Kind.BOT;
        owner = SERVER;
    }

    /** Makes this a player's rider, as it joins the lineup. */
    void enrol(Kind as, Player player, Rider called, boolean isColourChosen) {
        kind = as;
        owner = player;
        rider = called;
        choseColour = isColourChosen;
        isReserved = as == Kind.REGULAR;
        hasClaimedSeat = false;
        isReady = false;
        idleGames = 0;
    }

    boolean is(Kind wanted) {
        return kind == wanted;
    }

    Player owner() {
        return owner;
    }

    void setOwner(Player player) {
        owner = player;
    }

    Name name() {
        return rider.name();
    }

    Colour colour() {
        return rider.colour();
    }

    OptionalInt team() {
        return team;
    }

    void setTeam(OptionalInt team) {
        this.team = team;
    }

    int lastLegRidden() {
        return lastLegRidden;
    }

    void setLastLegRidden(int leg) {
        lastLegRidden = leg;
    }

    boolean choseColour() {
        return choseColour;
    }

    /** Whether the name and colour are kept for the owner, even while the entrant is out of the lineup. */
    boolean isReserved() {
        return isReserved;
    }

    void release() {
        isReserved = false;
    }

    /** Whether the entrant gets a seat when its turn comes, without asking again. */
    boolean takesSeat() {
        return kind != Kind.WALK_IN || hasClaimedSeat;
    }

    void setClaimedSeat(boolean claimed) {
        hasClaimedSeat = claimed;
    }

    /** A walk-in never is, having no way to say so. */
    boolean isReady() {
        return isReady && kind == Kind.REGULAR;
    }

    void setReady(boolean ready) {
        isReady = ready;
        isActive |= ready;
    }

    /** Notes a sign that someone is at the controls. */
    void noteActivity() {
        isActive = true;
    }

    void countGame() {
        idleGames = isActive ? 0 : idleGames + 1;
        isActive = false;
    }

    boolean isIdle() {
        return idleGames >= MAX_IDLE_GAMES;
    }
}
