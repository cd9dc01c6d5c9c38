package org.gridarcade.gt2048.solver;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;

/**
 * The solver's answer for one position.
 *
 * @param ratings the moves that change the board, best first; empty when the game is over
 */
public record Advice(List<Rating> ratings) {
    public Advice {
        ratings = ratings.stream()
                .sorted(Comparator.comparingDouble(Rating::value).reversed())
                .toList();
    }

    public Optional<Direction> best() {
        return ratings.stream().findFirst().map(Rating::direction);
    }

    /** Empty if the move changes nothing. */
    public Optional<Rating> rating(Direction direction) {
        return ratings.stream()
                .filter(rating -> rating.direction() == direction)
                .findFirst();
    }
}
