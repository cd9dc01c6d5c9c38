package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;

/** Where a room is in its round. The states follow each other in this order, and then begin again. */
sealed interface RoomState {
    /** Seats are being filled. */
    record Filling() implements RoomState {}

    /** A state that has a round. */
    sealed interface WithRound extends RoomState {
        Round round();

        /** The notices that bring a new subscriber up to date with the round. */
        default List<Notice> snapshot() {
            List<Notice> notices = new ArrayList<>(round().snapshot());
            if (!(this instanceof Countdown)) {
                notices.add(new Notice.Played(round().frame()));
            }
            if (this instanceof Intermission intermission) {
                notices.add(new Notice.Over(intermission.outcome()));
            }
            return notices;
        }
    }

    /** Start positions are dealt, and the countdown runs. */
    record Countdown(Round round) implements WithRound {}

    /** The round is being played. */
    record Playing(Round round) implements WithRound {}

    /** The round has ended, but nobody is told until the win is on the leader board. */
    record SavingScore(Round round, Outcome outcome, Future<?> saved) implements WithRound {}

    /** The result is shown until the next round opens. */
    record Intermission(Round round, Outcome outcome) implements WithRound {}
}
