package org.gridarcade.gt2048.coach;

import java.util.Map;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;

/** An adviser whose answers are known: left is worth 1000 points, then down 900, right 700 and up 400. */
public final class FixedAdviser implements Adviser {
    private static final Map<Direction, Integer> VALUES =
            Map.of(Direction.LEFT, 1000, Direction.DOWN, 900, Direction.RIGHT, 700, Direction.UP, 400);

    public int questions;

    @Override
    public Advice advise(GT2048Board board, double thinkMillis) {
        questions++;
        return new Advice(Stream.of(Direction.values())
                .filter(board::canMove)
                .map(direction -> new Rating(direction, VALUES.get(direction)))
                .toList());
    }
}
