package org.gridarcade.gt2048.solver.goal;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.gridarcade.gt2048.solver.packed.Packer;

/**
 * Rates the moves of 4 × 4 positions by the chance of making 2048. The board alone sets how far it searches, so a
 * position always gets the same answer. Each thread needs its own solver; all share one copy of the weights.
 */
public final class GoalSolver {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** Games are lost where even the best move's chance is below this, so there the search looks one tile further. */
    private static final double DANGER = 0.8;

    /**
     * The measured share of games won where the search says 0, 1, … 5 fifths. The search understates, since the
     * network's chances are for a player who never looks further when in danger.
     */
    private static final double[] SHARES_WON = {0, 0.245, 0.5, 0.71, 0.857, 1};

    private final GoalNetwork network;
    private final int[] scratch = new int[Tuples.PER_BOARD];

    public GoalSolver(GoalNetwork network) {
        this.network = network;
    }

    /** A solver with the weights that come with the game. The first call reads them. */
    public static GoalSolver load() {
        return new GoalSolver(GoalNetwork.shipped());
    }

    /**
     * On a board that already has 2048, every move wins in one.
     *
     * @throws IllegalArgumentException if the board is not 4 × 4
     */
    public GoalAdvice advise(GT2048Board board) {
        long packed = Packer.fitting(board, PackedBoard.MAX_RANK).pack(board);
        if (!GoalNetwork.isWon(packed)) {
            return advise(packed);
        }
        // The real rules, since the largest tiles do not merge on a packed board.
        return new GoalAdvice(Stream.of(DIRECTIONS)
                .filter(board::canMove)
                .map(direction -> new GoalRating(direction, 1, OptionalInt.of(1), false))
                .toList());
    }

    /** The same for a {@link PackedBoard}. */
    public GoalAdvice advise(long board) {
        GoalAdvice advice = search(board, 1);
        boolean inDanger = advice.ratings().stream().allMatch(rating -> rating.chance() < DANGER);
        List<GoalRating> ratings = (inDanger ? search(board, 2) : advice).ratings();
        return new GoalAdvice(ratings.stream().map(GoalSolver::calibrated).toList());
    }

    private static GoalRating calibrated(GoalRating rating) {
        int steps = SHARES_WON.length - 1;
        double place = rating.chance() * steps;
        int below = Math.min((int) place, steps - 1);
        double chance = SHARES_WON[below] + (place - below) * (SHARES_WON[below + 1] - SHARES_WON[below]);
        return new GoalRating(rating.direction(), chance, rating.winsIn(), rating.loses());
    }

    private GoalAdvice search(long board, int newTiles) {
        List<GoalRating> ratings = new ArrayList<>();
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after != board) {
                ratings.add(rate(direction, after, newTiles));
            }
        }
        return new GoalAdvice(ratings);
    }

    private GoalRating rate(Direction direction, long after, int newTiles) {
        if (SureOutcome.loses(after)) {
            return new GoalRating(direction, 0, OptionalInt.empty(), true);
        }
        OptionalInt winsIn = SureOutcome.winsIn(after);
        double withoutASlip = winsIn.isPresent() ? Math.pow(1 - GoalNetwork.SLIP_RATE, winsIn.getAsInt() - 1) : 0;
        double chance = Math.max(withoutASlip, chanceAfterSlide(after, newTiles));
        return new GoalRating(direction, Math.min(1, chance), winsIn, false);
    }

    private double chanceAfterSlide(long after, int newTiles) {
        if (newTiles == 0 || GoalNetwork.isWon(after)) {
            return network.chance(after, scratch);
        }
        long empty = PackedBoard.emptyCells(after);
        double sum = 0;
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            long two = Long.lowestOneBit(rest);
            sum += (1 - PackedBoard.CHANCE_OF_FOUR) * chanceBeforeSlide(after | two, newTiles - 1)
                    + PackedBoard.CHANCE_OF_FOUR * chanceBeforeSlide(after | (2 * two), newTiles - 1);
        }
        return sum / Long.bitCount(empty);
    }

    private double chanceBeforeSlide(long board, int newTiles) {
        double best = 0;
        double sum = 0;
        int moves = 0;
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after != board) {
                double chance = chanceAfterSlide(after, newTiles);
                best = Math.max(best, chance);
                sum += chance;
                moves++;
            }
        }
        return moves == 0 ? 0 : best + GoalNetwork.SLIP_RATE * (sum / moves - best);
    }
}
