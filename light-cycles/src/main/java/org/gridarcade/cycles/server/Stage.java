package org.gridarcade.cycles.server;

import java.util.concurrent.Future;
import org.gridarcade.cycles.protocol.Outcome;

/** Where a room is in its round. */
sealed interface Stage {
    /** Seats are being filled. */
    record Filling() implements Stage {}

    /** A stage that has a game. */
    sealed interface WithMatch extends Stage {
        Match match();
    }

    /** Start positions are dealt, and the countdown runs. */
    record Countdown(Match match) implements WithMatch {}

    /** The game is on. */
    record Riding(Match match) implements WithMatch {}

    /** The game has ended, but nobody is told until the win is on the leader board. */
    record Settling(Match match, Outcome outcome, Future<?> entry) implements WithMatch {}

    /** The intermission. */
    record Over(Match match, Outcome outcome) implements WithMatch {}
}
