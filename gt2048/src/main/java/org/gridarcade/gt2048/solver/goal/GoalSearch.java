package org.gridarcade.gt2048.solver.goal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Expectimax over a goal network's values, for the player who slips. It is for one position. */
public final class GoalSearch {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** Games are lost on boards with this few empty cells, and there one more new tile costs little to search. */
    private static final int CROWDED = 2;

    /** With so many tiles of 256 or more in the way, as just before a high goal, even a few free cells are tight. */
    private static final int MANY_LARGE_TILES = 4;

    private static final int LARGE_RANK = 8;
    private static final int TIGHT = 6;
    private static final int MOST_NEW_TILES = 3;

    /** In moves. Past the first move, one whose estimate trails the best by more is not searched. */
    private static final double MARGIN = 10;

    private static final double IMPOSSIBLE = Double.NEGATIVE_INFINITY;

    private final GoalNetwork network;
    private final int[] scratch = new int[Tuples.PER_BOARD];

    /** The four moves' values at each depth, kept here so that searching allocates nothing. */
    private final double[][] valuesAt = new double[MOST_NEW_TILES][DIRECTIONS.length];

    /** For each depth, the boards searched so far: many new tiles slide to the same board. */
    private final List<Map<Long, Double>> searched = new ArrayList<>();

    public GoalSearch(GoalNetwork network) {
        this.network = network;
        for (int depth = 0; depth < MOST_NEW_TILES; depth++) {
            searched.add(new HashMap<>());
        }
    }

    /** The value of a possible move on a packed board. All moves of a board are searched equally far. */
    public double value(long board, Direction direction) {
        return afterSlide(PackedBoard.slide(board, direction), newTilesToSearch(board));
    }

    private static int newTilesToSearch(long board) {
        int empty = Long.bitCount(PackedBoard.emptyCells(board));
        int large = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            large += PackedBoard.rank(board, cell) >= LARGE_RANK ? 1 : 0;
        }
        return 1 + (empty <= CROWDED ? 1 : 0) + (large >= MANY_LARGE_TILES && empty <= TIGHT ? 1 : 0);
    }

    private double afterSlide(long after, int newTiles) {
        double reward = Reward.of(after, network.goal());
        if (newTiles == 0 || network.goal().isMadeOn(after)) {
            return reward + network.estimate(after, scratch);
        }
        long empty = PackedBoard.emptyCells(after);
        double sum = 0;
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            long two = Long.lowestOneBit(rest);
            sum += (1 - PackedBoard.CHANCE_OF_FOUR) * beforeSlide(after | two, newTiles - 1)
                    + PackedBoard.CHANCE_OF_FOUR * beforeSlide(after | (2 * two), newTiles - 1);
        }
        return reward + sum / Long.bitCount(empty);
    }

    private double searchOnce(long after, int newTiles) {
        Map<Long, Double> values = searched.get(newTiles);
        Double value = values.get(after);
        if (value == null) {
            value = afterSlide(after, newTiles);
            values.put(after, value);
        }
        return value;
    }

    /** Zero when the game is over. */
    private double beforeSlide(long board, int newTiles) {
        double[] values = valuesAt[newTiles];
        int likeliest = 0;
        for (int move = 0; move < DIRECTIONS.length; move++) {
            long after = PackedBoard.slide(board, DIRECTIONS[move]);
            values[move] = after == board ? IMPOSSIBLE : afterSlide(after, 0);
            likeliest = values[move] > values[likeliest] ? move : likeliest;
        }
        double best = 0;
        double sum = 0;
        int moves = 0;
        for (int turn = 0; turn < DIRECTIONS.length; turn++) {
            int move = (likeliest + turn) % DIRECTIONS.length;
            double value = values[move];
            if (value != IMPOSSIBLE) {
                if (newTiles > 0 && value + MARGIN > best) {
                    value = searchOnce(PackedBoard.slide(board, DIRECTIONS[move]), newTiles);
                }
                best = Math.max(best, value);
                sum += value;
                moves++;
            }
        }
        return moves == 0 ? 0 : best + GoalNetwork.SLIP_RATE * (sum / moves - best);
    }
}
