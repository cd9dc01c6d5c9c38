package org.gridarcade.gt2048.solver.network;

import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Estimates how a board that has just slid will fare on the way to a goal, for a good player who sometimes slips: who
 * takes the best move, except for a {@link #SLIP_RATE} of possible moves taken at random. The networks for 8192
 * and 16384 learn from a player who slips less often. Threads can share it.
 *
 * <p>The weights add up to the moves that the player can expect to survive, less a little for each untidy board, with
 * the goal counted as {@link #MOVES_FOR_A_WIN} more. Unlike a chance, that can be learned from games that are all lost.
 */
public final class GoalNetwork {
    public static final float SLIP_RATE = 0.05f;
    public static final float MOVES_FOR_A_WIN = 1000;
    public static final float MOVES_PER_UNIT = 0.5f;

    private static final Map<Goal, ShippedWeights> SHIPPED = Stream.of(Goal.values())
            .collect(Collectors.toMap(
                    goal -> goal, goal -> new ShippedWeights(goal.tile() + "-weights.bin", tuples(goal))));

    private final Goal goal;
    private final Weights weights;

    public GoalNetwork(Goal goal, Weights weights) {
        this.goal = goal;
        this.weights = weights;
    }

    public static Tuples tuples(Goal goal) {
        return new Tuples(5, 4, goal.rank() - 1);
    }

    /**
     * The network that comes with the game, read on first use.
     *
     * @throws UncheckedIOException with a message for the user, if it cannot be had
     */
    public static GoalNetwork shipped(Goal goal) {
        return new GoalNetwork(goal, Objects.requireNonNull(SHIPPED.get(goal)).get());
    }

    public Goal goal() {
        return goal;
    }

    /** A packed board's value in moves. The caller lends {@code scratch}, of {@link Tuples#PER_BOARD} places. */
    public float estimate(long board, int[] scratch) {
        return goal.isMadeOn(board) ? MOVES_FOR_A_WIN : Math.max(0, weights.sum(board, scratch) * MOVES_PER_UNIT);
    }
}
