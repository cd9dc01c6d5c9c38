package org.gridarcade.cycles.tournament;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.replay.Replay;

/**
 * One finished game of a tournament.
 *
 * @param number from 1
 * @param riders in the order of their seats
 */
public record GameReport(int number, List<RiderResult> riders, Replay replay) {
    /** Empty for a draw. */
    public Optional<RiderResult> winner() {
        return riders.stream().filter(RiderResult::won).findFirst();
    }

    public int frames() {
        return replay.lastFrame() + 1;
    }
}
