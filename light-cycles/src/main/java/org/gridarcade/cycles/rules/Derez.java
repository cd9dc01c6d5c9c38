package org.gridarcade.cycles.rules;

/**
 * The end of one rider's game.
 *
 * @param x with {@code y}, the last pixel that the cycle stood on
 * @param other whose wall or cycle was hit; the rider's own number for any other cause
 */
public record Derez(int rider, int x, int y, Cause cause, int other) {
    /** What was hit. */
    public enum Cause {
        EDGE,
        WALL,
        CYCLE,
        /** Nothing: the rider was taken out of the game. */
        RETIRED,
        /** For clients of the classic broadcast, which does not say. */
        UNKNOWN
    }
}
