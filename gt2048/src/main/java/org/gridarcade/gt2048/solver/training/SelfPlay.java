package org.gridarcade.gt2048.solver.training;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** One thread's training: it plays the move that the model likes best, and learns from the end. */
final class SelfPlay {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** How far a board's target trusts what really followed rather than the next estimate. */
    private static final float LAMBDA = 0.5f;

    private static final int RETRIES = 24;
    private static final int MOVES_TAKEN_BACK = 250;

    /** A game that has made 16384 gets no retry: the solver plays larger tiles as if they were smaller. */
    private static final int GOAL_RANK = 14;

    /** Sixteen tiles of 32768, built from nothing but twos: no game is longer. */
    private static final int MAX_MOVES = PackedBoard.CELLS << (PackedBoard.MAX_RANK - 1);

    private final Model model;
    private final SplittableRandom random;
    private final int[] indices = new int[Tuples.PER_BOARD];
    private final long[] afterMove = new long[MAX_MOVES];
    private final int[] pointsOfMove = new int[MAX_MOVES];

    /** The result of a round's full game, and the moves that the whole round learned from. */
    record Round(int points, int highestRank, int moves) {}

    SelfPlay(Model model, SplittableRandom random) {
        this.model = model;
        this.random = random;
    }

    /**
     * Learns from one game, and then from taking back its last moves and trying again. The late and the difficult
     * positions decide the score, and plain games would seldom get there.
     */
    Round playRound() {
        int length = playOn(withNewTile(0), 0);
        int points = Arrays.stream(pointsOfMove, 0, length).sum();
        int highestRank = highestRankAfter(length);
        int moves = length;
        for (int retry = 0; retry < RETRIES && highestRankAfter(length) < GOAL_RANK; retry++) {
            int kept = Math.max(1, length - MOVES_TAKEN_BACK);
            length = playOn(afterMove[kept - 1], kept);
            moves += length - kept;
        }
        return new Round(points, highestRank, moves);
    }

    private int highestRankAfter(int moves) {
        return PackedBoard.highestRank(afterMove[moves - 1]);
    }

    /** Plays and learns until the game is over, and returns its whole length. */
    private int playOn(long start, int firstMove) {
        int length = firstMove;
        long board = start;
        while (recordBestMove(withNewTile(board), length)) {
            board = afterMove[length++];
        }
        learnBackwards(firstMove, length);
        return length;
    }

    /** Returns false when no move is left. */
    private boolean recordBestMove(long board, int move) {
        float best = Float.NEGATIVE_INFINITY;
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after == board) {
                continue;
            }
            int points = PackedBoard.points(board, direction);
            Tuples.locate(after, indices);
            float value = points + model.value(indices);
            if (value > best) {
                best = value;
                afterMove[move] = after;
                pointsOfMove[move] = points;
            }
        }
        return best > Float.NEGATIVE_INFINITY;
    }

    /** Going backwards lets the news of a loss reach the moves that led to it in a single pass. */
    private void learnBackwards(int firstMove, int length) {
        float target = 0;
        for (int move = length - 1; move >= firstMove; move--) {
            Tuples.locate(afterMove[move], indices);
            model.learn(indices, target - model.value(indices));
            target = pointsOfMove[move] + LAMBDA * target + (1 - LAMBDA) * model.value(indices);
        }
    }

    private long withNewTile(long board) {
        long empty = PackedBoard.emptyCells(board);
        for (int skip = random.nextInt(Long.bitCount(empty)); skip > 0; skip--) {
            empty &= empty - 1;
        }
        int rank = random.nextFloat() < PackedBoard.CHANCE_OF_FOUR ? 2 : 1;
        return board | (rank * Long.lowestOneBit(empty));
    }
}
