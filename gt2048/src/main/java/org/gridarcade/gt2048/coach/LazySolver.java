package org.gridarcade.gt2048.coach;

import java.util.concurrent.atomic.AtomicLong;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Solver;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalSolver;
import org.gridarcade.gt2048.solver.network.Network;
import org.jspecify.annotations.Nullable;

/** The solvers, each loaded at its first question since the one for points is large and few games need it. */
public final class LazySolver implements Adviser {
    /** About what the points search takes between two readings of its clock. */
    private static final long NANOS_PER_READING = 50_000;

    private @Nullable GoalSolver goalSolver;

    @Override
    public GoalAdvice forGoal(GT2048Board board) {
        if (goalSolver == null) {
            goalSolver = GoalSolver.load();
        }
        return goalSolver.advise(board);
    }

    /** So that answers repeat, the solver is new, with no earlier search to remember, and its clock counts work. */
    @Override
    public Advice forPoints(GT2048Board board, double thinkMillis) {
        AtomicLong work = new AtomicLong();
        return new Solver(Network.shipped(), () -> work.addAndGet(NANOS_PER_READING)).advise(board, thinkMillis);
    }
}
