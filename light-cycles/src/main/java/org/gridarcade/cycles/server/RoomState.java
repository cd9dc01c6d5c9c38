package org.gridarcade.cycles.server;

import java.util.concurrent.Future;
import org.gridarcade.cycles.protocol.Outcome;

/** Where a room is in its round. */
sealed interface RoomState {
    /** Seats are being filled. */
    record Filling() implements RoomState {}

    /** A stage that has a game. */
    sealed interface WithMatch extends RoomState {
        Round match();
    }

    /** Start positions are dealt, and the countdown runs. */
    record Countdown(Round match) implements WithMatch {}

    /** The game is on. */
    record Riding(Round match) implements WithMatch {}

    /** The game has ended, but nobody is told until the win is on the leader board. */
    record Settling(Round match, Outcome outcome, Future<?> entry) implements WithMatch {}

    /** The intermission. */
    record Over(Round match, Outcome outcome) implements WithMatch {}
}
