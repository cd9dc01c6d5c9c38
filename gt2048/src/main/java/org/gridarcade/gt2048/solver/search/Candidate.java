package org.gridarcade.gt2048.solver.search;

import org.gridarcade.gt2048.rules.Direction;

/**
 * A move in the position that is being searched.
 *
 * @param after the packed board after the slide
 * @param firstImpression the move's points plus the network's estimate, with no search
 * @param value the move's points plus what the latest search expects to follow
 */
public record Candidate(Direction direction, long after, long points, double firstImpression, double value) {
    Candidate expecting(double futurePoints) {
        return new Candidate(direction, after, points, firstImpression, points + futurePoints);
    }

    /** How wrong the network has turned out to be here, which tells how wrong the search may still be. */
    double surprise() {
        return Math.abs(value - firstImpression);
    }
}
