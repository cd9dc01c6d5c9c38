package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.session.Turn;
import org.gridarcade.gt2048.solver.Rating;

/**
 * How well a game was played.
 *
 * @param moves how many moves were judged
 * @param bestMoves how many of them were as good as the coach's own choice
 * @param mistakes the costliest, worst first
 */
public record Review(int moves, int bestMoves, List<Mistake> mistakes) {
    private static final int MISTAKES_KEPT = 5;

    /** A won game of about a thousand moves then takes a few seconds. */
    private static final double THINK_MILLIS = 3;

    /** A move that is expected to make {@code cost} points fewer than the {@code better} one. */
    public record Mistake(Turn turn, Direction better, long cost) {
        public int moveNumber() {
            return turn.before().moves() + 1;
        }
    }

    /** Judges at least one turn. After each, {@code progress} is told how many are done; it may throw to give up. */
    public static Review of(List<Turn> turns, Adviser adviser, IntConsumer progress) {
        List<Mistake> mistakes = new ArrayList<>();
        int done = 0;
        for (Turn turn : turns) {
            List<Rating> ratings =
                    adviser.forPoints(turn.before().board(), THINK_MILLIS).ratings();
            Rating played = ratings.stream()
                    .filter(rating -> rating.direction() == turn.direction())
                    .findFirst()
                    .orElseThrow();
            long cost = Math.round(ratings.get(0).value() - played.value());
            if (cost > 0) {
                mistakes.add(new Mistake(turn, ratings.get(0).direction(), cost));
            }
            progress.accept(++done);
        }
        List<Mistake> costliest = mistakes.stream()
                .sorted(Comparator.comparingLong(Mistake::cost).reversed())
                .limit(MISTAKES_KEPT)
                .toList();
        return new Review(turns.size(), turns.size() - mistakes.size(), costliest);
    }

    /** Rounded down, so that 100 means no mistake at all. */
    public int percentBest() {
        return 100 * bestMoves / moves;
    }
}
