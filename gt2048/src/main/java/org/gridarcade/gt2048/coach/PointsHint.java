package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;

/** Words the hint after 2048: the points to come after the best move, and how many fewer after each other. */
final class PointsHint {
    /** A move that loses this share of the points to come gets half a bar. */
    private static final double HALF_BAR_SHARE = 0.02;

    private PointsHint() {}

    static Hint of(Advice advice) {
        double most = advice.ratings().get(0).value();
        List<Hint.Choice> choices =
                advice.ratings().stream().map(rating -> choice(rating, most)).toList();
        return new Hint(Phrases.verdict(choices), Optional.empty(), "points to come", choices);
    }

    private static Hint.Choice choice(Rating rating, double most) {
        long cost = Math.round(most - rating.value());
        double share = cost / (1 + most);
        return new Hint.Choice(
                rating.direction(),
                Phrases.points(cost == 0 ? most : -cost),
                1 / (1 + share / HALF_BAR_SHARE),
                cost == 0);
    }
}
