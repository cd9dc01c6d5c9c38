package org.gridarcade.gt2048.coach;

import java.util.Comparator;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalRating;

/** An adviser whose answers are known: left has a 90% chance, then down 80%, right 60% and up 30%. */
public final class FixedAdviser implements Adviser {
    private static final Map<Direction, Integer> POINTS =
            Map.of(Direction.LEFT, 1000, Direction.DOWN, 900, Direction.RIGHT, 700, Direction.UP, 400);
    private static final Map<Direction, Double> CHANCES =
            Map.of(Direction.LEFT, 0.9, Direction.DOWN, 0.8, Direction.RIGHT, 0.6, Direction.UP, 0.3);

    public int questions;
    private Runnable failure = () -> {};

    /** An adviser that runs {@code failure}, which throws, at every question. */
    public static FixedAdviser failing(Runnable failure) {
        FixedAdviser adviser = new FixedAdviser();
        adviser.failure = failure;
        return adviser;
    }

    @Override
    public GoalAdvice forGoal(GT2048Board board, int goal) {
        return new GoalAdvice(
                goal,
                moves(board)
                        .map(direction -> new GoalRating(direction, CHANCES.get(direction), OptionalInt.empty(), false))
                        .sorted(Comparator.comparingDouble(GoalRating::chance).reversed())
                        .toList());
    }

    @Override
    public Advice forPoints(GT2048Board board, double thinkMillis) {
        return new Advice(moves(board)
                .map(direction -> new Rating(direction, POINTS.get(direction)))
                .toList());
    }

    private Stream<Direction> moves(GT2048Board board) {
        failure.run();
        questions++;
        return Stream.of(Direction.values()).filter(board::canMove);
    }
}
