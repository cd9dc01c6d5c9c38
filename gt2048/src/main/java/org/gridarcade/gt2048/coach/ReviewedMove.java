package org.gridarcade.gt2048.coach;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Turn;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalRating;

/**
 * One move of a game, beside the coach's choice.
 *
 * @param cost from 0 to 1: the chance of 2048 that the move gave up or, after 2048, the share of the points to come
 */
public record ReviewedMove(Turn turn, Outlook played, Outlook best, double cost) {
    /** The stated chances are true to about this much, so a smaller cost may be none at all. */
    private static final double LEAST_MISTAKE = 0.05;

    /** A thousand moves then take a few seconds. */
    private static final double THINK_MILLIS = 1.5;

    /**
     * What a move promised.
     *
     * @param chance of making 2048; 1 once it is made
     * @param figure such as "93%", "wins in 3" or "12,000 pts"
     */
    public record Outlook(Direction direction, double chance, String figure) {}

    static ReviewedMove of(Turn turn, Adviser adviser) {
        GT2048Board board = turn.before().board();
        return Adviser.playsForGoal(board)
                ? byChance(turn, adviser.forGoal(board))
                : byPoints(turn, adviser.forPoints(board, THINK_MILLIS));
    }

    /** A sure win costs nothing, even if another is quicker. */
    private static ReviewedMove byChance(Turn turn, GoalAdvice advice) {
        GoalRating best = advice.ratings().get(0);
        GoalRating played = advice.rating(turn.direction()).orElseThrow();
        double cost = played.winsIn().isPresent() ? 0 : Math.max(0, best.chance() - played.chance());
        return new ReviewedMove(turn, outlook(played), outlook(best), cost);
    }

    private static ReviewedMove byPoints(Turn turn, Advice advice) {
        Rating best = advice.ratings().get(0);
        Rating played = advice.rating(turn.direction()).orElseThrow();
        return new ReviewedMove(
                turn, outlook(played), outlook(best), (best.value() - played.value()) / (1 + best.value()));
    }

    private static Outlook outlook(GoalRating rating) {
        return new Outlook(rating.direction(), rating.chance(), GoalHint.figure(rating));
    }

    private static Outlook outlook(Rating rating) {
        return new Outlook(rating.direction(), 1, Phrases.points(rating.value()) + " pts");
    }

    public int number() {
        return turn.before().moves() + 1;
    }

    public boolean isMistake() {
        return cost >= LEAST_MISTAKE;
    }

    /** Whether the move was made before 2048, and so is judged by its chance. */
    public boolean isForGoal() {
        return Adviser.playsForGoal(turn.before().board());
    }
}
