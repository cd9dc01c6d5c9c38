package org.gridarcade.cycles.protocol;

/** What {@link Notice.May} can offer a player. Each is named after the request that does it. */
public enum Action {
    RIDE,
    LEAVE,
    READY,
    BEGIN,
    /** Also {@code SKIP}. */
    FORWARD,
    FIND,
    BOTS,
    /** Also {@code HOLD} and {@code LOCK}. */
    SET,
    /** Also {@code ALLOW} and {@code FREE}. */
    KICK,
    PASS
}
