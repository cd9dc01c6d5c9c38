package org.gridarcade.cycles.swing.flow;

import java.util.Optional;

/** Gets the riders at this keyboard into one room's games, in the way that its server allows. */
sealed interface Seating permits LineSeating, OneGameSeating {
    /** Asks for seats on coming into the room. */
    void arrive();

    /** What the ride key would do now, if anything. */
    Optional<RideAction> action();

    /** Does what {@link #action} says. */
    void act();

    /** Call only while the client is connected. */
    void tick();

    /** Whether the riders have asked for a game that they are not yet in. */
    boolean isWanted();

    boolean isAwaitingReply();

    /** Why the riders have no seat, if that is known. */
    Optional<String> obstacle();

    /** A refusal that only another name or colour can get past. */
    Optional<FormError> refusal();
}
