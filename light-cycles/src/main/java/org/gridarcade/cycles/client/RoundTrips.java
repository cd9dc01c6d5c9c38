package org.gridarcade.cycles.client;

/** The latest times from a request to its reply, in nanoseconds. */
final class RoundTrips {
    private final Samples samples = new Samples(16);

    void add(long nanos) {
        samples.add(nanos);
    }

    /** Whether there are enough to predict with. */
    boolean areKnown() {
        return samples.size() >= 3;
    }

    /** The median, which the player is shown. */
    long typical() {
        return samples.quantile(0.5);
    }

    /** Nearly the slowest, which prediction allows for: slow ones include the time to repair a loss. */
    long slow() {
        return samples.quantile(0.9);
    }
}
