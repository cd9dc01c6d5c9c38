package org.gridarcade.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.goal.GoalRating;
import org.gridarcade.gt2048.solver.goal.GoalSolver;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Plays for a goal on packed boards: the goal solver's best move or, at the slip rate, a possible move at random. */
record GoalPlayer(Goal goal, double slipRate, RandomGenerator random) {
    /** A move that was played, with the chance that the solver stated for it. */
    record Move(long board, Direction direction, double chance) {
        long after() {
            return PackedBoard.slide(board, direction);
        }
    }

    /** Plays from a board that has just slid, until the goal is made or no move is left. */
    List<Move> play(long after) {
        return play(after, Integer.MAX_VALUE);
    }

    List<Move> play(long after, int mostMoves) {
        List<Move> moves = new ArrayList<>();
        long slid = after;
        while (!goal.isMadeOn(slid) && moves.size() < mostMoves) {
            long board = PackedBoard.withNewTile(slid, random);
            List<GoalRating> ratings = GoalSolver.advise(board, goal).ratings();
            if (ratings.isEmpty()) {
                break;
            }
            GoalRating chosen = ratings.get(random.nextDouble() < slipRate ? random.nextInt(ratings.size()) : 0);
            moves.add(new Move(board, chosen.direction(), chosen.chance()));
            slid = PackedBoard.slide(board, chosen.direction());
        }
        return moves;
    }

    boolean won(List<Move> game) {
        return !game.isEmpty() && goal.isMadeOn(game.get(game.size() - 1).after());
    }
}
