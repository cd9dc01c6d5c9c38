package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.rules.Heading;

/** The part of a bot that chooses its way, one lattice cell at a time. A {@link Tactician} may overrule it. */
interface Strategy {
    /** The pixels from one cell to the next. */
    int pitch();

    Tactics tactics();

    /** Chooses the next move. The position has at least one exit. */
    Decision choose(SearchPosition position);

    /** Spends less time on each move from now on, if it can. */
    default void hurry() {}

    /** Which way to ride to the next cell, and how fast. */
    record Decision(Heading heading, int speed) {}
}
