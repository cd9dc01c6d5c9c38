package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.gridarcade.gt2048.session.Turn;

/**
 * How a game went. Each goal has a stage of its own, so playing on leaves the review of a win as it was. The same game
 * always gets the same review.
 *
 * @param stages at least one, in the order of play
 */
public record Review(List<Stage> stages) {
    /** Judges at least one turn. After each, {@code progress} is told how many are done; it may throw to give up. */
    public static Review of(List<Turn> turns, Adviser adviser, IntConsumer progress) {
        Map<OptionalInt, List<ReviewedMove>> byGoal = new LinkedHashMap<>();
        int done = 0;
        for (Turn turn : turns) {
            ReviewedMove move = ReviewedMove.of(turn, adviser);
            byGoal.computeIfAbsent(move.assessment().goal(), goal -> new ArrayList<>())
                    .add(move);
            progress.accept(++done);
        }
        return new Review(byGoal.values().stream().map(Stage::of).toList());
    }
}
