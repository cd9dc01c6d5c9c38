package org.gridarcade.gt2048.solver.training;

import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * The curriculum for 2048. The coach must judge a beginner's boards too, so an exercise starts from a board of earlier
 * play that random moves have spoilt.
 */
final class UntidyBoards implements Curriculum {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int EXERCISES_PER_GAME = 6;
    private static final int BOARDS_KEPT = 4096;
    private static final int MOVES_PER_BOARD_KEPT = 25;
    private static final int MAX_RANDOM_MOVES = 40;

    private final RandomGenerator random;
    private final long[] kept = new long[BOARDS_KEPT];

    UntidyBoards(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public long opening() {
        return PackedBoard.withNewTile(0, random);
    }

    @Override
    public int movesPerExercise() {
        return 40;
    }

    @Override
    public void visit(long board) {
        if (random.nextInt(MOVES_PER_BOARD_KEPT) == 0) {
            kept[random.nextInt(BOARDS_KEPT)] = board;
        }
    }

    @Override
    public OptionalLong nextStart(int exercisesDone) {
        return exercisesDone < EXERCISES_PER_GAME ? OptionalLong.of(spoiltBoard()) : OptionalLong.empty();
    }

    private long spoiltBoard() {
        long board = kept[random.nextInt(BOARDS_KEPT)];
        for (int tries = random.nextInt(MAX_RANDOM_MOVES); tries > 0; tries--) {
            long position = PackedBoard.withNewTile(board, random);
            long after = PackedBoard.slide(position, DIRECTIONS[random.nextInt(DIRECTIONS.length)]);
            if (after != position && !GoalNetwork.isWon(after)) {
                board = after;
            }
        }
        return board;
    }
}
