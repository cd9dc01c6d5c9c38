package org.gridarcade.gt2048.coach;

import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;

/**
 * Rates the moves of 4 × 4 positions for the coach: the solvers, or a stand-in in tests. One thread may call it, and a
 * question always gets the same answer. Both methods throw an {@link java.io.UncheckedIOException} with a message for
 * the player, if a solver cannot be loaded.
 */
public interface Adviser {
    /** By the chance of making 2048. */
    GoalAdvice forGoal(GT2048Board board);

    /** By the points to come, thinking for about the given time. */
    Advice forPoints(GT2048Board board, double thinkMillis);

    /** The coach plays for 2048 until it is made, and then for points. */
    static boolean playsForGoal(GT2048Board board) {
        return board.largestTile() < Game.WINNING_TILE;
    }
}
