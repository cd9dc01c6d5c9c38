package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Training for 2048, as the player who slips. {@link GoalNetwork} says what a board's value means. */
final class WinObjective extends Objective {
    WinObjective() {
        super(
                new Shape(GoalNetwork.TUPLES, GoalNetwork.MOVES_PER_UNIT, GoalNetwork.TUPLES.weightCount()),
                GoalNetwork.MOVES_FOR_A_WIN,
                GoalNetwork.GOAL,
                75);
    }

    @Override
    float slipRate() {
        return GoalNetwork.SLIP_RATE;
    }

    /** Moves stop counting once there are tiles enough for 2048, so that putting off the win gains nothing. */
    @Override
    float reward(long after, int points) {
        return PackedBoard.sumOfTiles(after) < GoalNetwork.GOAL ? 1 : 0;
    }

    @Override
    boolean isFinal(long board) {
        return GoalNetwork.isWon(board);
    }

    @Override
    Curriculum curriculum(RandomGenerator random) {
        return new UntidyBoards(random);
    }
}
