package org.gridarcade.gt2048.solver.training;

import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * The curriculum for a goal. The coach must judge a beginner's boards too, so every other exercise of another
 * curriculum is a short one, from a board that random moves have spoilt.
 */
final class UntidyBoards implements Curriculum {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int MAX_RANDOM_MOVES = 40;
    private static final int MOVES_FROM_SPOILT_BOARD = 60;

    private final RandomGenerator random;
    private final Goal goal;
    private final Curriculum tidy;
    private boolean spoilt;

    UntidyBoards(RandomGenerator random, Goal goal, Curriculum tidy) {
        this.random = random;
        this.goal = goal;
        this.tidy = tidy;
    }

    @Override
    public long opening() {
        return tidy.opening();
    }

    @Override
    public int movesPerExercise() {
        return spoilt ? MOVES_FROM_SPOILT_BOARD : tidy.movesPerExercise();
    }

    @Override
    public void visit(long board) {
        if (!goal.isMadeOn(board)) {
            tidy.visit(board);
        }
    }

    @Override
    public OptionalLong nextStart(int exercisesDone) {
        OptionalLong start = tidy.nextStart(exercisesDone);
        spoilt = start.isPresent() && exercisesDone % 2 == 0;
        return spoilt ? OptionalLong.of(spoil(start.getAsLong())) : start;
    }

    private long spoil(long start) {
        long board = start;
        for (int tries = random.nextInt(MAX_RANDOM_MOVES); tries > 0; tries--) {
            long position = PackedBoard.withNewTile(board, random);
            long after = PackedBoard.slide(position, DIRECTIONS[random.nextInt(DIRECTIONS.length)]);
            if (after != position && !goal.isMadeOn(after)) {
                board = after;
            }
        }
        return board;
    }
}
