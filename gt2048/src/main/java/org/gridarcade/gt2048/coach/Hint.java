package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;

/** All four moves of one position, rated in whole points. */
public record Hint(Advice advice) {
    /** Leaves most of a tenth of a second for drawing on a busy machine. */
    private static final double THINK_MILLIS = 25;

    public static Hint of(GT2048Board board, Adviser adviser) {
        return new Hint(adviser.advise(board, THINK_MILLIS));
    }

    /** Best first, and last those that change nothing. */
    public List<Direction> ranking() {
        return Stream.concat(advice.ratings().stream().map(Rating::direction), Stream.of(Direction.values()))
                .distinct()
                .toList();
    }

    /** The points still expected after the best move. */
    public long expectedPoints() {
        return Math.round(bestValue());
    }

    /** The points that this move is expected to lose against the best; empty if it changes nothing. */
    public Optional<Long> cost(Direction direction) {
        return advice.ratings().stream()
                .filter(rating -> rating.direction() == direction)
                .findFirst()
                .map(rating -> Math.round(bestValue() - rating.value()));
    }

    private double bestValue() {
        return advice.ratings().stream().mapToDouble(Rating::value).max().orElse(0);
    }
}
