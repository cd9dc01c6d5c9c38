package org.gridarcade.gt2048.solver.training;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** One thread's training: it plays the moves that the model likes best, and learns by temporal differences. */
final class SelfPlay {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** How far a board's target trusts what really followed rather than the next estimate. */
    private static final float LAMBDA = 0.5f;

    /** Learning from this many moves at a time finds their weights still in the cache. */
    private static final int MOVES_PER_STRETCH = 100;

    private final Objective objective;
    private final Model model;
    private final RandomGenerator random;
    private final Curriculum curriculum;

    /** The possible moves of the current position. */
    private final Move[] possible = newMoves(DIRECTIONS.length);

    /** The moves that have been played and not yet learned from. */
    private final Move[] stretch = newMoves(MOVES_PER_STRETCH);

    private Tuples tuples;
    private float learningRate;
    private long board;
    private int points;
    private int moves;

    /** The result of a round's whole game, and the moves that the game and its exercises took together. */
    record Round(int points, boolean reachedMilestone, int moves) {}

    /** Mutable and reused, so that training allocates nothing. */
    private static final class Move {
        final int[] indices = new int[Tuples.PER_BOARD];
        long after;
        int points;
        float reward;
        float reluctance;

        /** The value of the board after the slide. */
        float estimate;

        /** The value of the position before the move, whichever move the player then took. */
        float positionValue;
    }

    SelfPlay(Objective objective, Model model, RandomGenerator random) {
        this.objective = objective;
        this.tuples = objective.shape.tuples();
        this.model = model;
        this.random = random;
        this.curriculum = objective.curriculum(random);
    }

    private static Move[] newMoves(int count) {
        Move[] moves = new Move[count];
        Arrays.setAll(moves, i -> new Move());
        return moves;
    }

    /** Learns from one whole game, and then from the curriculum's exercises. */
    Round playRound(Tuples tuples, float learningRate) {
        this.tuples = tuples;
        this.learningRate = learningRate;
        points = 0;
        moves = 0;
        play(curriculum.opening(), Integer.MAX_VALUE);
        int gamePoints = points;
        boolean reachedMilestone = objective.reachedMilestone(board);
        OptionalLong start = curriculum.nextStart(0);
        for (int done = 1; start.isPresent(); done++) {
            play(start.getAsLong(), curriculum.movesPerExercise());
            start = curriculum.nextStart(done);
        }
        return new Round(gamePoints, reachedMilestone, moves);
    }

    private void play(long start, int maxMoves) {
        board = start;
        boolean goesOn = true;
        for (int left = maxMoves; left > 0 && goesOn; left -= MOVES_PER_STRETCH) {
            goesOn = playStretch(Math.min(left, MOVES_PER_STRETCH));
        }
    }

    /** Plays and learns from up to so many moves, and tells whether the game goes on. */
    private boolean playStretch(int maxMoves) {
        // The board that play starts from is learned too, as if a move had just led to it.
        stretch[0].after = board;
        tuples.locate(board, stretch[0].indices);
        for (int move = 1; move < maxMoves; move++) {
            int count = findMoves(PackedBoard.withNewTile(board, random));
            if (count == 0) {
                learnBackwards(move - 1, 0);
                return false;
            }
            Move taken = take(count, move);
            curriculum.visit(board);
            if (objective.isFinal(taken.after)) {
                learnBackwards(move - 1, taken.positionValue);
                return false;
            }
        }
        learnBackwards(maxMoves - 2, stretch[maxMoves - 1].positionValue);
        return true;
    }

    /** Fills in the possible moves, and returns their number. */
    private int findMoves(long position) {
        int count = 0;
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(position, direction);
            if (after != position) {
                Move move = possible[count++];
                move.after = after;
                move.points = PackedBoard.points(position, direction);
                move.reward = objective.reward(after, move.points);
                move.reluctance = objective.reluctance(position, after);
                tuples.locate(after, move.indices);
            }
        }
        // In a loop of their own, the moves' cache misses overlap.
        for (int i = 0; i < count; i++) {
            Move move = possible[i];
            move.estimate = objective.isFinal(move.after) ? objective.finalValue : model.sum(move.indices);
        }
        return count;
    }

    /** Plays the best of the possible moves or slips, and puts the move at this place in the stretch. */
    private Move take(int count, int place) {
        int best = 0;
        float total = 0;
        for (int i = 0; i < count; i++) {
            total += value(possible[i]);
            best = appeal(possible[i]) > appeal(possible[best]) ? i : best;
        }
        float slipRate = objective.slipRate();
        int choice = random.nextFloat() < slipRate ? random.nextInt(count) : best;
        Move taken = possible[choice];
        taken.positionValue = (1 - slipRate) * value(possible[best]) + slipRate * total / count;
        possible[choice] = stretch[place];
        stretch[place] = taken;
        board = taken.after;
        points += taken.points;
        moves++;
        return taken;
    }

    private static float appeal(Move move) {
        return value(move) - move.reluctance;
    }

    private static float value(Move move) {
        return move.reward + move.estimate;
    }

    /**
     * Going backwards lets the news of a loss reach the moves that led to it in a single pass. Each target is the next
     * position's value, corrected by what has just been learned about the move taken there.
     */
    private void learnBackwards(int last, float lastTarget) {
        float target = lastTarget;
        for (int place = last; place >= 0; place--) {
            Move move = stretch[place];
            float error = target - model.sum(move.indices);
            float learned = model.learn(move.indices, learningRate * error);
            target = move.positionValue + LAMBDA * target + (1 - LAMBDA) * learned - move.estimate;
        }
    }
}
