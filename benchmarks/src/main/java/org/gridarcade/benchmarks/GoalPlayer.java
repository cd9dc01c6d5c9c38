package org.gridarcade.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.goal.GoalRating;
import org.gridarcade.gt2048.solver.goal.GoalSolver;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Plays for 2048 on packed boards: the goal solver's best move or, at the slip rate, a possible move at random. */
record GoalPlayer(GoalSolver solver, double slipRate, RandomGenerator random) {
    /** A board with one start tile; the next new tile is the other. */
    long start() {
        return PackedBoard.withNewTile(0, random);
    }

    boolean wins(long after) {
        return play(after, new ArrayList<>());
    }

    /** Plays on from a board that has just slid, listing each position that has a move; true if it wins. */
    boolean play(long after, List<Long> positions) {
        long slid = after;
        while (!GoalNetwork.isWon(slid)) {
            long board = PackedBoard.withNewTile(slid, random);
            List<GoalRating> ratings = solver.advise(board).ratings();
            if (ratings.isEmpty()) {
                return false;
            }
            positions.add(board);
            slid = PackedBoard.slide(board, choose(ratings).direction());
        }
        return true;
    }

    GoalRating choose(List<GoalRating> ratings) {
        return ratings.get(random.nextDouble() < slipRate ? random.nextInt(ratings.size()) : 0);
    }
}
