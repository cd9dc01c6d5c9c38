package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalRating;

/** Words the hint before 2048: each move's chance, or its sure win or loss. */
final class GoalHint {
    /** Chances that are closer than this are too close for the network to tell apart. */
    private static final double TIE = 0.005;

    private GoalHint() {}

    static Hint of(GT2048Board board, GoalAdvice advice) {
        GoalRating best = advice.ratings().get(0);
        List<Hint.Choice> choices = advice.ratings().stream()
                .map(rating -> new Hint.Choice(rating.direction(), figure(rating), rating.chance(), ties(rating, best)))
                .toList();
        String measure = "chance of 2048";
        if (best.loses()) {
            return new Hint("Every move loses.", Optional.empty(), measure, choices);
        }
        if (best.winsIn().isPresent()) {
            String verdict = Phrases.capitalised(best.direction()) + " " + figure(best) + ".";
            return new Hint(verdict, Optional.empty(), measure, choices);
        }
        Map<Boolean, List<Direction>> byBest = choices.stream()
                .collect(Collectors.partitioningBy(
                        Hint.Choice::best, Collectors.mapping(Hint.Choice::direction, Collectors.toList())));
        Optional<String> reason =
                new Reasons(board).find(byBest.getOrDefault(true, List.of()), byBest.getOrDefault(false, List.of()));
        return new Hint(Phrases.verdict(choices), reason, measure, choices);
    }

    static String figure(GoalRating rating) {
        if (rating.winsIn().isPresent()) {
            int moves = rating.winsIn().getAsInt();
            return moves == 1 ? "wins now" : "wins in " + moves;
        }
        return rating.loses() ? "loses" : Phrases.percent(rating.chance());
    }

    private static boolean ties(GoalRating rating, GoalRating best) {
        return !rating.loses()
                && rating.winsIn().equals(best.winsIn())
                && (best.winsIn().isPresent() || best.chance() - rating.chance() < TIE);
    }
}
