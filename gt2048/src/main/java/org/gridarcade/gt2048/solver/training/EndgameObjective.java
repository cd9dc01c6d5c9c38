package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.EndgameNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Training for {@link EndgameNetwork}: a game starts with three blockers, and ends at 4096. */
final class EndgameObjective extends Objective {
    private static final int GOAL = 1 << EndgameNetwork.GOAL_RANK;
    private static final int SUM_OF_BLOCKERS = EndgameNetwork.BLOCKERS << PackedBoard.BLOCKER;
    private static final int SIDE = 4;
    private static final long[] EDGES = {0xFFFFL, 0xFFFFL << 48, 0x000F_000F_000F_000FL, 0xF000_F000_F000_F000L};

    /** In real games the large tiles come to lie near one edge, among a few small ones. */
    private static final float CHANCE_OF_A_ROW_FURTHER_IN = 0.3f;

    private static final int MAX_SMALL_TILES = 9;
    private static final int MAX_SMALL_RANK = 5;

    EndgameObjective() {
        super(
                new Shape(EndgameNetwork.TUPLES, EndgameNetwork.POINTS_PER_UNIT, 1_500_000),
                EndgameNetwork.POINTS_FOR_THE_GOAL,
                GOAL,
                270);
    }

    @Override
    boolean reachedMilestone(long board) {
        return isFinal(board);
    }

    @Override
    long movesByFamily() {
        return 25_000_000;
    }

    /**
     * Moves stop counting once there are tiles enough for the goal, so that putting it off gains nothing. They count
     * only with the blockers along an edge: left alone, training settles for a huddle in a corner, which seldom wins.
     */
    @Override
    float reward(long after, int points) {
        boolean counts = PackedBoard.sumOfTiles(after) - SUM_OF_BLOCKERS < GOAL && blockersAlongAnEdge(after);
        return counts ? EndgameNetwork.POINTS_PER_MOVE : 0;
    }

    private static boolean blockersAlongAnEdge(long board) {
        long blockers = PackedBoard.cellsOfRank(board, PackedBoard.BLOCKER);
        for (long edge : EDGES) {
            if ((blockers & edge) == blockers) {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean isFinal(long board) {
        return PackedBoard.hasRank(board, EndgameNetwork.GOAL_RANK);
    }

    @Override
    Curriculum curriculum(RandomGenerator random) {
        return new CrowdedBoards(random, EndgameNetwork.GOAL_RANK, () -> opening(random));
    }

    private static long opening(RandomGenerator random) {
        long board = 0;
        while (PackedBoard.sumOfTiles(board) < SUM_OF_BLOCKERS) {
            int row = 0;
            while (row < SIDE - 2 && random.nextFloat() < CHANCE_OF_A_ROW_FURTHER_IN) {
                row++;
            }
            board |= (long) PackedBoard.BLOCKER << (4 * (row * SIDE + random.nextInt(SIDE)));
        }
        for (int tiles = random.nextInt(MAX_SMALL_TILES + 1); tiles > 0; tiles--) {
            int cell = random.nextInt(PackedBoard.CELLS);
            if (PackedBoard.rank(board, cell) == 0) {
                board |= (1L + random.nextInt(MAX_SMALL_RANK)) << (4 * cell);
            }
        }
        return board;
    }
}
