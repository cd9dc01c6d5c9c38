package org.gridarcade.cycles.protocol;

/** The state of a game, as {@code GAME STATE} reports it, in the order that a game passes through them. */
public enum Phase {
    /** The number of players is not set yet. */
    IDLE,
    /** Seats are being filled, or the countdown runs. */
    WAITING,
    PLAYING,
    GAME_OVER
}
