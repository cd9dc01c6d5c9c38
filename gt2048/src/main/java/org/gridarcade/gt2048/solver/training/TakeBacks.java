package org.gridarcade.gt2048.solver.training;

import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * The curriculum for points: a game that is lost short of its goal takes back its last moves and goes on. The late and
 * the difficult positions decide the score, and plain games would seldom get there.
 */
final class TakeBacks implements Curriculum {
    private static final int RETRIES = 24;
    private static final int MOVES_TAKEN_BACK = 250;

    /** Sixteen tiles of 16384, built from nothing but twos: no game in training is longer. */
    private static final int MAX_MOVES = PackedBoard.CELLS << (PackedBoard.MAX_RANK - 2);

    private final RandomGenerator random;
    private final int goalRank;
    private final long[] history = new long[MAX_MOVES];
    private int moves;

    TakeBacks(RandomGenerator random, int goalRank) {
        this.random = random;
        this.goalRank = goalRank;
    }

    @Override
    public long opening() {
        moves = 0;
        return PackedBoard.withNewTile(0, random);
    }

    @Override
    public int movesPerExercise() {
        return MAX_MOVES;
    }

    @Override
    public void visit(long board) {
        history[moves++] = board;
    }

    @Override
    public OptionalLong nextStart(int exercisesDone) {
        if (exercisesDone == RETRIES || PackedBoard.highestRank(history[moves - 1]) >= goalRank) {
            return OptionalLong.empty();
        }
        moves = Math.max(1, moves - MOVES_TAKEN_BACK);
        return OptionalLong.of(history[moves - 1]);
    }
}
