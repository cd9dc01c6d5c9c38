package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.OptionalInt;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Rating;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;

/**
 * Either solver's answer for a position that has a move, in the one form that hints and reviews read.
 *
 * @param goal the tile played for; empty past the last goal, where the coach plays for points
 * @param outlooks the possible moves, the coach's choice first
 */
public record Assessment(GT2048Board board, OptionalInt goal, List<Outlook> outlooks) {
    /** Only the search for points needs a time to think. */
    public static Assessment of(GT2048Board board, Adviser adviser, double thinkMillis) {
        if (Adviser.playsForGoal(board)) {
            return of(board, adviser.forGoal(board));
        }
        List<Rating> ratings = adviser.forPoints(board, thinkMillis).ratings();
        double most = ratings.get(0).value();
        return new Assessment(
                board,
                OptionalInt.empty(),
                ratings.stream().map(rating -> Outlook.of(rating, most)).toList());
    }

    public static Assessment of(GT2048Board board, GoalAdvice advice) {
        return new Assessment(
                board,
                OptionalInt.of(advice.goal()),
                advice.ratings().stream().map(Outlook::of).toList());
    }

    public Outlook best() {
        return outlooks.get(0);
    }

    /** What the figures count. */
    public String measure() {
        return goal.isPresent() ? "chance of " + goal.getAsInt() : "points to come";
    }

    Outlook outlook(Direction direction) {
        return outlooks.stream()
                .filter(outlook -> outlook.direction() == direction)
                .findFirst()
                .orElseThrow();
    }
}
