package org.gridarcade.gt2048.coach;

import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;

/** Rates moves for the coach: the solver, or a stand-in in tests. One thread may call it. */
public interface Adviser {
    /**
     * Rates the moves of a 4 × 4 position, thinking for about the given time.
     *
     * @throws UncheckedIOException with a message for the player, if the solver cannot be loaded
     */
    Advice advise(GT2048Board board, double thinkMillis);
}
