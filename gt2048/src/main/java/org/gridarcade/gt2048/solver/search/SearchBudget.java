package org.gridarcade.gt2048.solver.search;

/**
 * How long one position may be searched.
 *
 * @param maxNanos when the search is broken off
 * @param pointsPerNano the gain that a deeper search must promise; at zero, every move gets all the time there is
 */
public record SearchBudget(long maxNanos, double pointsPerNano) {
    public static SearchBudget fixed(long nanos) {
        return new SearchBudget(nanos, 0);
    }

    /** Whether time that is not used here is saved for other positions. */
    boolean savesTime() {
        return pointsPerNano > 0;
    }
}
