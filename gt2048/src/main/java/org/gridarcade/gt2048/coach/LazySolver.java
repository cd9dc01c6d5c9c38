package org.gridarcade.gt2048.coach;

import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Solver;
import org.jspecify.annotations.Nullable;

/** The solver, loaded at the first question so that a game without the coach never pays for it. */
public final class LazySolver implements Adviser {
    private @Nullable Solver solver;

    @Override
    public Advice advise(GT2048Board board, double thinkMillis) {
        if (solver == null) {
            solver = Solver.load();
        }
        return solver.advise(board, thinkMillis);
    }
}
