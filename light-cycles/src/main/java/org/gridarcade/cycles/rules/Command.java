package org.gridarcade.cycles.rules;

/** Everything that a rider can tell a cycle. */
public enum Command {
    CLOCKWISE,
    ANTICLOCKWISE,
    FASTER,
    SLOWER,
    WALL_ON,
    WALL_OFF;

    public boolean isTurn() {
        return this == CLOCKWISE || this == ANTICLOCKWISE;
    }
}
