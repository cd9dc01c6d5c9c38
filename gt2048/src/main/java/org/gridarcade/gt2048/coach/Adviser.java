package org.gridarcade.gt2048.coach;

import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;

/** Rates the moves of a 4 × 4 position, thinking for about the given time. One thread may call it. */
public interface Adviser {
    Advice advise(GT2048Board board, double thinkMillis);
}
