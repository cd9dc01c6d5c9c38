package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.goal.Reward;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Training for a goal, as a player who slips. {@link GoalNetwork} says what a board's value means. */
final class WinObjective extends Objective {
    private static final int WEIGHTS_KEPT = 1_000_000;
    private static final float CHANCE_OF_START_IN_CORNER = 0.6f;
    private static final int MAX_SMALL_TILES = 8;
    private static final int MAX_SMALL_RANK = 4;

    /** In moves: about the gap in value that the coach takes for no gap in chance. */
    private static final float RELUCTANCE_TO_LEAVE_CORNER = 80;

    private static final long CORNERS = 0x1001_0000_0000_1001L;

    private final Goal goal;

    WinObjective(Goal goal) {
        super(
                new Shape(GoalNetwork.tuples(goal), GoalNetwork.MOVES_PER_UNIT, WEIGHTS_KEPT),
                GoalNetwork.MOVES_FOR_A_WIN,
                goal.tile(),
                125);
        this.goal = goal;
    }

    /** The larger networks have many weights that play seldom meets, which start better from their family's. */
    @Override
    long movesByFamily() {
        return goal.startTile() == 0 ? 0 : 25_000_000;
    }

    /**
     * At the full rate, play hardly ever gets through the crowded boards before 8192 and 16384, and so learns
     * little about them. A few slips still teach what a risky board costs.
     */
    @Override
    float slipRate() {
        return switch (goal) {
            case TILE_2048, TILE_4096 -> GoalNetwork.SLIP_RATE;
            case TILE_8192 -> 0.005f;
            case TILE_16384 -> 0.002f;
        };
    }

    @Override
    float reluctance(long position, long after) {
        long held = cornersOfLargestTile(position);
        return held != 0 && (held & cornersOfLargestTile(after)) == 0 ? RELUCTANCE_TO_LEAVE_CORNER : 0;
    }

    private static long cornersOfLargestTile(long board) {
        return PackedBoard.cellsOfRank(board, PackedBoard.highestRank(board)) & CORNERS;
    }

    @Override
    float reward(long after, int points) {
        return Reward.of(after, goal);
    }

    @Override
    boolean isFinal(long board) {
        return goal.isMadeOn(board);
    }

    @Override
    Curriculum curriculum(RandomGenerator random) {
        int rankToBuild = Integer.numberOfTrailingZeros(goal.tile() - goal.startTile());
        return new UntidyBoards(random, goal, new CrowdedBoards(random, rankToBuild, () -> opening(random)));
    }

    /** A new game, or the goal before this one among a few small tiles. */
    private long opening(RandomGenerator random) {
        if (goal.startTile() == 0) {
            return PackedBoard.withNewTile(0, random);
        }
        int start = random.nextFloat() < CHANCE_OF_START_IN_CORNER ? 0 : random.nextInt(PackedBoard.CELLS);
        long board = (goal.rank() - 1L) << (4 * start);
        for (int tiles = random.nextInt(MAX_SMALL_TILES + 1); tiles > 0; tiles--) {
            int cell = random.nextInt(PackedBoard.CELLS);
            if (PackedBoard.rank(board, cell) == 0) {
                board |= (1L + random.nextInt(MAX_SMALL_RANK)) << (4 * cell);
            }
        }
        return board;
    }
}
