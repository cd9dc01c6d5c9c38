package org.gridarcade.gt2048.solver.network;

/** What the search for points needs of a network. Values are in points. */
public interface Evaluator {
    /**
     * The value of a packed board that has just slid. The caller lends {@code scratch}, of {@link Tuples#PER_BOARD}
     * places.
     */
    float estimate(long board, int[] scratch);

    /** What a move adds to the value, given the points of its merges. */
    float reward(long points);
}
