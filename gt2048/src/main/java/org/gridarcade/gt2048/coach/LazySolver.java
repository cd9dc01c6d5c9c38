package org.gridarcade.gt2048.coach;

import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Solver;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalSolver;
import org.jspecify.annotations.Nullable;

/** The solvers, each loaded at its first question so that a game without the coach never pays for them. */
public final class LazySolver implements Adviser {
    private @Nullable GoalSolver goalSolver;
    private @Nullable Solver pointsSolver;

    @Override
    public GoalAdvice forGoal(GT2048Board board) {
        if (goalSolver == null) {
            goalSolver = GoalSolver.load();
        }
        return goalSolver.advise(board);
    }

    @Override
    public Advice forPoints(GT2048Board board, double thinkMillis) {
        if (pointsSolver == null) {
            pointsSolver = Solver.load();
        }
        return pointsSolver.advise(board, thinkMillis);
    }
}
