package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.EndgameNetwork;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Training for {@link EndgameNetwork}: a game starts with three blockers, and ends at 4096. */
final class EndgameObjective extends Objective {
    private static final int GOAL = 1 << EndgameNetwork.GOAL_RANK;
    private static final int SUM_OF_BLOCKERS = EndgameNetwork.BLOCKERS << PackedBoard.BLOCKER;
    private static final int SIDE = 4;

    /** In real games the large tiles mostly lie along one edge. */
    private static final float CHANCE_OF_SECOND_ROW = 0.125f;

    @Override
    public int milestoneTile() {
        return GOAL;
    }

    @Override
    boolean reachedMilestone(long board) {
        return isFinal(board);
    }

    @Override
    Tuples tuples() {
        return EndgameNetwork.TUPLES;
    }

    @Override
    float unit() {
        return EndgameNetwork.POINTS_PER_UNIT;
    }

    @Override
    int weightsKept() {
        return 1_500_000;
    }

    @Override
    long movesByFamily() {
        return 25_000_000;
    }

    /** Moves stop counting once there are tiles enough for the goal, so that putting it off gains nothing. */
    @Override
    float reward(long after, int points) {
        return PackedBoard.sumOfTiles(after) - SUM_OF_BLOCKERS < GOAL ? EndgameNetwork.POINTS_PER_MOVE : 0;
    }

    @Override
    boolean isFinal(long board) {
        return PackedBoard.hasRank(board, EndgameNetwork.GOAL_RANK);
    }

    @Override
    float finalValue() {
        return EndgameNetwork.POINTS_FOR_THE_GOAL;
    }

    @Override
    Curriculum curriculum(RandomGenerator random) {
        return new CrowdedBoards(random, EndgameNetwork.GOAL_RANK, () -> opening(random));
    }

    private static long opening(RandomGenerator random) {
        long board = 0;
        while (PackedBoard.sumOfTiles(board) < SUM_OF_BLOCKERS) {
            int cell = random.nextInt(SIDE) + (random.nextFloat() < CHANCE_OF_SECOND_ROW ? SIDE : 0);
            board |= (long) PackedBoard.BLOCKER << (4 * cell);
        }
        return board;
    }
}
