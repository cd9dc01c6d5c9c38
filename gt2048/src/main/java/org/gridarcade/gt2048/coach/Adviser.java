package org.gridarcade.gt2048.coach;

import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.network.Goal;

/**
 * Rates the moves of 4 × 4 positions for the coach: the solvers, or a stand-in in tests. One thread may call it, and a
 * question always gets the same answer. Its methods throw an {@link java.io.UncheckedIOException} with a message for
 * the player, if a solver cannot be loaded.
 */
public interface Adviser {
    /** By the chance of making this tile: 2048, 4096, 8192 or 16384. */
    GoalAdvice forGoal(GT2048Board board, int goal);

    /** By the chance of making the {@linkplain #nextGoal next goal}. */
    default GoalAdvice forGoal(GT2048Board board) {
        return forGoal(board, nextGoal(board));
    }

    /** By the points to come, thinking for about the given time. */
    Advice forPoints(GT2048Board board, double thinkMillis);

    /** Hears of a board in play, of any size, and gets ready in the background for questions about its game. */
    default void prepareFor(GT2048Board board) {}

    /** 2048, or else twice the largest tile, up to 16384. */
    static int nextGoal(GT2048Board board) {
        return Goal.above(board.largestTile()).orElse(Goal.TILE_16384).tile();
    }

    /** The coach plays for one goal after another, and from 16384 on for points. */
    static boolean playsForGoal(GT2048Board board) {
        return Goal.above(board.largestTile()).isPresent();
    }
}
