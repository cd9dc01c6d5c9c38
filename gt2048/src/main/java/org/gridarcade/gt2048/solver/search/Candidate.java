package org.gridarcade.gt2048.solver.search;

import org.gridarcade.gt2048.rules.Direction;

/**
 * A move in the position that is being searched.
 *
 * @param after the packed board after the slide
 * @param estimate the move's reward plus the network's estimate, with no search
 * @param value the move's reward plus what the latest search expects to follow
 */
public record Candidate(Direction direction, long after, double reward, double estimate, double value) {
    Candidate withFuturePoints(double futurePoints) {
        return new Candidate(direction, after, reward, estimate, reward + futurePoints);
    }

    /** How wrong the network has turned out to be here, which tells how wrong the search may still be. */
    double estimateError() {
        return Math.abs(value - estimate);
    }
}
