package org.gridarcade.gt2048.coach;

import java.util.OptionalInt;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.Rating;
import org.gridarcade.gt2048.solver.goal.GoalRating;

/**
 * What one move promises.
 *
 * @param chance of making the goal or, past the last goal, the move's share of the best move's points
 * @param figure such as "93%", "wins in 3" or "12,000"
 */
public record Outlook(Direction direction, double chance, String figure, OptionalInt winsIn, boolean loses) {
    static Outlook of(GoalRating rating) {
        return new Outlook(rating.direction(), rating.chance(), figure(rating), rating.winsIn(), rating.loses());
    }

    static Outlook of(Rating rating, double mostPoints) {
        double share = (1 + rating.value()) / (1 + mostPoints);
        return new Outlook(rating.direction(), share, Phrases.points(rating.value()), OptionalInt.empty(), false);
    }

    private static String figure(GoalRating rating) {
        if (rating.winsIn().isPresent()) {
            int moves = rating.winsIn().getAsInt();
            return moves == 1 ? "wins now" : "wins in " + moves;
        }
        return rating.loses() ? "loses" : Phrases.chance(rating.chance());
    }

    /** Whether a player who reads both figures sees this one as the higher. */
    boolean showsMoreThan(Outlook other) {
        return other.winsIn.isEmpty() && chance > other.chance && !figure.equals(other.figure);
    }
}
