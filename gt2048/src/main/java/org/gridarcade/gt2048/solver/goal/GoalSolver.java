package org.gridarcade.gt2048.solver.goal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.gridarcade.gt2048.solver.packed.Packer;

/**
 * Rates the moves of 4 × 4 positions by the chance of making a goal. The board alone sets how far it searches, so a
 * position always gets the same answer. Any thread may ask; each network is read at the first question that needs it.
 */
public final class GoalSolver {
    private static final Direction[] DIRECTIONS = Direction.values();

    private static final Comparator<GoalRating> SAFEST_FIRST = Comparator.<GoalRating>comparingInt(
                    rating -> rating.winsIn().orElse(Integer.MAX_VALUE))
            .thenComparingDouble(rating -> -rating.chance())
            .thenComparing(GoalRating::loses);

    private GoalSolver() {}

    /**
     * On a board that already has the goal, every move wins in one.
     *
     * @throws IllegalArgumentException if the board is not 4 × 4
     */
    public static GoalAdvice advise(GT2048Board board, Goal goal) {
        if (board.largestTile() < goal.tile()) {
            return advise(Packer.fitting(board, PackedBoard.MAX_RANK).pack(board), goal);
        }
        // The real rules, since the largest tiles do not merge on a packed board.
        Habit habit = Habit.of(board);
        List<GoalRating> ratings = Stream.of(DIRECTIONS)
                .filter(board::canMove)
                .map(direction -> new GoalRating(direction, 1, OptionalInt.of(1), false))
                .toList();
        return ranked(
                goal, ratings, move -> habit.tilesInOrder(board.slide(move).board()));
    }

    /** The same for a {@link PackedBoard} on which the goal is not yet made. */
    public static GoalAdvice advise(long board, Goal goal) {
        Goal next = Goal.above(1 << PackedBoard.highestRank(board)).orElseThrow();
        GoalSearch search = new GoalSearch(GoalNetwork.shipped(next));
        SureOutcome sure = new SureOutcome(goal);
        List<GoalRating> ratings = new ArrayList<>();
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after == board) {
                continue;
            }
            if (sure.loses(after)) {
                ratings.add(new GoalRating(direction, 0, OptionalInt.empty(), true));
            } else {
                OptionalInt winsIn = sure.winsIn(after);
                double chance = Calibration.chance(after, search.value(board, direction), next, goal);
                ratings.add(new GoalRating(direction, Math.max(chance, withoutASlip(winsIn)), winsIn, false));
            }
        }
        Habit habit = Habit.of(board);
        return ranked(goal, ratings, move -> habit.tilesInOrder(PackedBoard.slide(board, move)));
    }

    private static double withoutASlip(OptionalInt winsIn) {
        return winsIn.isPresent() ? Math.pow(1 - GoalNetwork.SLIP_RATE, winsIn.getAsInt() - 1) : 0;
    }

    /** The safest move comes first, unless one that is as good keeps the habit better. */
    private static GoalAdvice ranked(Goal goal, List<GoalRating> ratings, ToIntFunction<Direction> tilesInOrder) {
        List<GoalRating> ranked = new ArrayList<>(ratings);
        ranked.sort(SAFEST_FIRST);
        int best = 0;
        for (int place = 1; place < ranked.size() && isAsGood(ranked.get(place), ranked.get(0)); place++) {
            if (tilesInOrder.applyAsInt(ranked.get(place).direction())
                    > tilesInOrder.applyAsInt(ranked.get(best).direction())) {
                best = place;
            }
        }
        if (best > 0) {
            Collections.rotate(ranked.subList(0, best + 1), 1);
        }
        return new GoalAdvice(goal.tile(), ranked);
    }

    private static boolean isAsGood(GoalRating rating, GoalRating safest) {
        return rating.winsIn().equals(safest.winsIn())
                && (safest.winsIn().isPresent() || GoalAdvice.isAsGood(rating.chance(), safest.chance()));
    }
}
