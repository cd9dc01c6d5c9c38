package org.gridarcade.cycles.tournament;

/** Where a true share from 0 to 1 lies, with 95% confidence. */
public record Interval(double low, double high) {
    private static final double Z = 1.96;

    /** Wilson's score interval, which unlike the plain one holds up with few games and near 0% or 100%. */
    static Interval ofProportion(double successes, int trials) {
        if (trials == 0) {
            return new Interval(0, 1);
        }
        double count = trials + Z * Z;
        double spread = Z * Math.sqrt(successes * (trials - successes) / trials + Z * Z / 4);
        return around((successes + Z * Z / 2) / count, spread / count);
    }

    /**
     * For the mean of samples from 0 to 1. As in Agresti and Coull's interval, about two samples of 0 and two of 1 are
     * added, so that a few games that happen to agree do not pass for certainty.
     */
    static Interval ofMean(double sum, double sumOfSquares, int samples) {
        double count = samples + Z * Z;
        double mean = (sum + Z * Z / 2) / count;
        double variance = (sumOfSquares + Z * Z / 2) / count - mean * mean;
        return around(mean, Z * Math.sqrt(variance / count));
    }

    private static Interval around(double centre, double spread) {
        return new Interval(Math.max(0, centre - spread), Math.min(1, centre + spread));
    }
}
