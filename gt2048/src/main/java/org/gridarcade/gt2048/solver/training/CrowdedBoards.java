package org.gridarcade.gt2048.solver.training;

import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * The curriculum for a large tile. Games are lost where many large tiles crowd the board, so most exercises start
 * there. A board's stage is the sum of its tiles divided by 256, so each bit of a stage stands for one large tile.
 */
final class CrowdedBoards implements Curriculum {
    private static final int LOWEST_LARGE_RANK = 8;
    private static final int EXERCISES_PER_GAME = 12;
    private static final int BOARDS_PER_STAGE = 1024;

    /** The chance of each large tile to be on the board at the start of an exercise. */
    private static final float CHANCE_OF_LARGE_TILE = 0.75f;

    private static final float CHANCE_OF_OPENING = 0.25f;

    /** A stage counts as begun only when the sum is this far into it, by when its large tile has been made. */
    private static final int SUM_TO_MERGE = 40;

    private final RandomGenerator random;
    private final LongSupplier openings;
    private final int stages;

    /** The latest boards with which play entered each stage. */
    private final long[][] entries;

    private final long[] timesEntered;
    private int currentStage;

    /** For games from the given openings. Exercises cover the way to a tile of the goal's rank. */
    CrowdedBoards(RandomGenerator random, int goalRank, LongSupplier openings) {
        this.random = random;
        this.openings = openings;
        stages = 1 << (goalRank - LOWEST_LARGE_RANK);
        entries = new long[stages][BOARDS_PER_STAGE];
        timesEntered = new long[stages];
    }

    @Override
    public long opening() {
        currentStage = 0;
        return openings.getAsLong();
    }

    /** A stage takes about 120 moves, and its last merges reach into the next. */
    @Override
    public int movesPerExercise() {
        return 200;
    }

    @Override
    public void visit(long board) {
        // The remainder leaves out blockers, and any other tile from the goal up.
        int stage = (Math.max(0, PackedBoard.sumOfTiles(board) - SUM_TO_MERGE) >> LOWEST_LARGE_RANK) % stages;
        if (stage == currentStage + 1) {
            entries[stage][(int) (timesEntered[stage]++ % BOARDS_PER_STAGE)] = board;
            currentStage = stage;
        }
    }

    @Override
    public OptionalLong nextStart(int exercisesDone) {
        return exercisesDone < EXERCISES_PER_GAME ? OptionalLong.of(chooseStart()) : OptionalLong.empty();
    }

    private long chooseStart() {
        if (random.nextFloat() < CHANCE_OF_OPENING) {
            return opening();
        }
        currentStage = 0;
        for (int bit = 1; bit < stages; bit <<= 1) {
            currentStage |= random.nextFloat() < CHANCE_OF_LARGE_TILE ? bit : 0;
        }
        while (currentStage > 0 && timesEntered[currentStage] == 0) {
            currentStage--;
        }
        int known = (int) Math.min(timesEntered[currentStage], BOARDS_PER_STAGE);
        return known == 0 ? opening() : entries[currentStage][random.nextInt(known)];
    }
}
