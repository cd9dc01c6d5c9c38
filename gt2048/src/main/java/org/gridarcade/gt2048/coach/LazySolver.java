package org.gridarcade.gt2048.coach;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Solver;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalSolver;
import org.gridarcade.gt2048.solver.network.EndgameNetwork;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.network.Network;

/** The solvers. Each network is loaded at its first question, unless it was loaded ahead. */
public final class LazySolver implements Adviser {
    /** About what the points search takes between two readings of its clock. */
    private static final long NANOS_PER_READING = 50_000;

    /** Enough to meet most kinds of reason, each of which is slow the first time. */
    private static final int HINTS_TO_WARM_UP = 30;

    private final Executor background;

    private boolean preparedForGoals;
    private boolean preparedForPoints;

    public LazySolver() {
        this(ForkJoinPool.commonPool());
    }

    /** A solver that loads ahead on this executor. */
    public LazySolver(Executor background) {
        this.background = background;
    }

    /** The networks for points are large, so they wait until the tiles add up to the last goal. */
    @Override
    public void prepareFor(GT2048Board board) {
        if (board.size() != GT2048Board.STANDARD_SIZE) {
            return;
        }
        if (!preparedForPoints && board.sum() >= Goal.TILE_16384.tile()) {
            preparedForPoints = true;
            rehearse(Goal.TILE_16384.tile(), 1);
            inBackground(EndgameNetwork::shipped);
        }
        if (!preparedForGoals) {
            preparedForGoals = true;
            rehearse(Adviser.nextGoal(board) / 2, 1);
            Stream.of(Goal.values()).forEach(goal -> inBackground(() -> GoalNetwork.shipped(goal)));
            rehearse(Goal.TILE_4096.tile(), HINTS_TO_WARM_UP);
        }
    }

    /** Hints for nobody load the network for this largest tile and the classes, and have the search compiled. */
    private void rehearse(int largestTile, int hints) {
        String crowded = ". . 2 4 / 2 4 8 2 / 256 16 32 64 / " + largestTile + " 512 256 128";
        inBackground(() -> {
            Game game = Game.start(BoardNotation.parse(crowded, GT2048Board.STANDARD_SIZE), new Seed(1));
            for (int given = 0; given < hints && !game.isFinished(); given++) {
                Hint hint = Hint.of(game.board(), this);
                hint.words();
                game = game.move(hint.best());
            }
        });
    }

    private void inBackground(Runnable loading) {
        background.execute(() -> {
            try {
                loading.run();
            } catch (RuntimeException | OutOfMemoryError | LinkageError failure) {
                // The first real question fails in the same way, and the player is told then.
            }
        });
    }

    @Override
    public GoalAdvice forGoal(GT2048Board board, int goal) {
        return GoalSolver.advise(board, Goal.of(goal).orElseThrow());
    }

    /** So that answers repeat, the solver is new, with no earlier search to remember, and its clock counts work. */
    @Override
    public Advice forPoints(GT2048Board board, double thinkMillis) {
        AtomicLong work = new AtomicLong();
        return new Solver(Network.shipped(), () -> work.addAndGet(NANOS_PER_READING)).advise(board, thinkMillis);
    }
}
