package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * The curriculum for points. Games are lost where many large tiles crowd the board, so that is where most exercises
 * start. A board's stage is the sum of its tiles divided by 512, so each bit of a stage stands for one large tile.
 */
final class CrowdedBoards implements Curriculum {
    private static final int LOWEST_LARGE_RANK = 9;
    private static final int STAGE_BITS = PackedBoard.MAX_RANK - LOWEST_LARGE_RANK;
    private static final int STAGES = 1 << STAGE_BITS;
    private static final int BOARDS_PER_STAGE = 256;

    /** The chance of each large tile to be on the board at the start of an exercise. */
    private static final float CHANCE_OF_LARGE_TILE = 0.7f;

    /** Starts with the largest tiles in order from a corner show the network what keeping them so is worth. */
    private static final float CHANCE_OF_ORDERED_START = 0.3f;

    private static final int LOWEST_ORDERED_RANK = 11;

    /** Adding up every board's tiles would slow training down. */
    private static final int VISITS_PER_LOOK = 8;

    private final RandomGenerator random;

    /** The latest boards with which play entered each stage. */
    private final long[][] entries = new long[STAGES][BOARDS_PER_STAGE];

    private final long[] timesEntered = new long[STAGES];
    private int currentStage;
    private long visits;

    CrowdedBoards(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public int exercisesPerGame() {
        return 150;
    }

    /** A stage takes about 230 moves, and its last merges reach into the next. */
    @Override
    public int movesPerExercise() {
        return 300;
    }

    @Override
    public void visit(long board) {
        if (++visits % VISITS_PER_LOOK == 0) {
            int stage = stageOf(board);
            if (stage < STAGES && stage > currentStage) {
                entries[stage][(int) (timesEntered[stage]++ % BOARDS_PER_STAGE)] = board;
            }
            currentStage = stage;
        }
    }

    @Override
    public long nextStart() {
        int stage = 0;
        for (int bit = 0; bit < STAGE_BITS; bit++) {
            stage |= random.nextFloat() < CHANCE_OF_LARGE_TILE ? 1 << bit : 0;
        }
        currentStage = stage;
        int known = (int) Math.min(timesEntered[stage], BOARDS_PER_STAGE);
        boolean canBeOrdered = stage % (1 << (LOWEST_ORDERED_RANK - LOWEST_LARGE_RANK)) == 0;
        if (known == 0 || (canBeOrdered && random.nextFloat() < CHANCE_OF_ORDERED_START)) {
            return ordered(stage);
        }
        return entries[stage][random.nextInt(known)];
    }

    /** The stage's tiles from 2048 up, along the top row. */
    private static long ordered(int stage) {
        long board = 0;
        for (int rank = LOWEST_ORDERED_RANK; rank < PackedBoard.MAX_RANK; rank++) {
            if ((stage & (1 << (rank - LOWEST_LARGE_RANK))) != 0) {
                board = (board << 4) | rank;
            }
        }
        return board;
    }

    private static int stageOf(long board) {
        int sum = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            int rank = PackedBoard.rank(board, cell);
            sum += rank == 0 ? 0 : 1 << rank;
        }
        return sum >> LOWEST_LARGE_RANK;
    }
}
