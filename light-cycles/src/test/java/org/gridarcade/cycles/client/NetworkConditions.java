package org.gridarcade.cycles.client;

/** What a simulated network does to each datagram in each direction. */
public record NetworkConditions(double loss, double duplication, int minDelayMillis, int maxDelayMillis) {
    public static final NetworkConditions PERFECT = new NetworkConditions(0, 0, 0, 0);
    static final NetworkConditions HIGH_LATENCY = new NetworkConditions(0, 0, 70, 80);
    static final NetworkConditions LOSSY = new NetworkConditions(0.2, 0.05, 45, 105);
}
