package org.gridarcade.gt2048.solver.search;

/**
 * How hard to think about one position.
 *
 * @param maxNanos when the search is broken off
 * @param pointsPerNano the gain that further thought must promise; at zero, every move gets all the time there is
 */
public record Effort(long maxNanos, double pointsPerNano) {
    public static Effort fixed(long nanos) {
        return new Effort(nanos, 0);
    }

    boolean isThrifty() {
        return pointsPerNano > 0;
    }
}
