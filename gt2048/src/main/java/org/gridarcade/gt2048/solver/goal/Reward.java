package org.gridarcade.gt2048.solver.goal;

import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** What a move is worth to the goal networks, in training and in the search alike. It makes them play the habit. */
public final class Reward {
    /** The share of a move that is lost, by the number of {@linkplain Habit#tilesInOrder tiles in order}. */
    private static final float[] UNTIDINESS = {0.7f, 0.1f, 0.05f, 0, 0};

    /** Play for the next goal starts from the board that makes this one, so its corner counts for many moves. */
    private static final float COST_OF_GOAL_OUT_OF_CORNER = 30;

    private Reward() {}

    /** For the move that left this packed board. Moves stop counting once there are tiles enough for the goal. */
    public static float of(long after, Goal goal) {
        int inOrder = Habit.mostTilesInOrder(after);
        if (goal.isMadeOn(after)) {
            return inOrder == 0 ? -COST_OF_GOAL_OUT_OF_CORNER : 0;
        }
        return (PackedBoard.sumOfTiles(after) < goal.tile() ? 1 : 0) - UNTIDINESS[inOrder];
    }
}
