package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Training for points. It ends a game at 32768, because the solver plays larger tiles as if they were smaller. */
final class PointsObjective extends Objective {
    private static final int MILESTONE_RANK = 14;

    /** Boards start out looking good, so that play tries what it has not seen. */
    private static final float INITIAL_VALUE = 100_000;

    /** Roughly the points that the solver goes on to make after 32768. */
    private static final float VALUE_OF_32768 = 250_000;

    PointsObjective() {
        super(new Shape(Network.TUPLES, Network.POINTS_PER_UNIT, 8_400_000), VALUE_OF_32768, 1 << MILESTONE_RANK, 5000);
    }

    @Override
    float initialValue() {
        return INITIAL_VALUE;
    }

    @Override
    float reward(long after, int points) {
        return points;
    }

    @Override
    boolean isFinal(long board) {
        return PackedBoard.hasRankAtLeast(board, PackedBoard.MAX_RANK);
    }

    @Override
    Curriculum curriculum(RandomGenerator random) {
        return new TakeBacks(random, MILESTONE_RANK);
    }
}
