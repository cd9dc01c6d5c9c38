package org.gridarcade.gt2048.solver.goal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;

/**
 * The goal solver's answer for one position.
 *
 * @param ratings the moves that change the board: the quickest sure win first, then by chance
 */
public record GoalAdvice(List<GoalRating> ratings) {
    private static final Comparator<GoalRating> BEST_FIRST = Comparator.<GoalRating>comparingInt(
                    rating -> rating.winsIn().orElse(Integer.MAX_VALUE))
            .thenComparingDouble(rating -> -rating.chance())
            .thenComparing(GoalRating::loses);

    public GoalAdvice {
        ratings = ratings.stream().sorted(BEST_FIRST).toList();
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
