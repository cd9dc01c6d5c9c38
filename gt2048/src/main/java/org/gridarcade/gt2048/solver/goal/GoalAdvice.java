package org.gridarcade.gt2048.solver.goal;

import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;

/**
 * The goal solver's answer for one position.
 *
 * @param goal the tile that is played for. A healthy board's chance of 16384 is below one percent, so a move is
 *     better judged by the share of the best chance that it gives up than by the difference.
 * @param ratings the moves that change the board, the best first: the quickest sure win, or else the move that keeps
 *     the {@link Habit} best among those {@linkplain #isAsGood as good as} the highest chance
 */
public record GoalAdvice(int goal, List<GoalRating> ratings) {
    private static final double LEAST_DIFFERENCE = 0.02;
    private static final double LEAST_SHARE = 0.05;

    public GoalAdvice {
        ratings = List.copyOf(ratings);
    }

    /** Whether a person could not tell a chance from the highest: it is within 2 points and a twentieth of it. */
    public static boolean isAsGood(double chance, double highest) {
        return highest - chance <= Math.min(LEAST_DIFFERENCE, LEAST_SHARE * highest);
    }

    /** Empty when no move is left. */
    public Optional<Direction> best() {
        return ratings.stream().findFirst().map(GoalRating::direction);
    }

    /** Empty if the move changes nothing. */
    public Optional<GoalRating> rating(Direction direction) {
        return ratings.stream()
                .filter(rating -> rating.direction() == direction)
                .findFirst();
    }
}
