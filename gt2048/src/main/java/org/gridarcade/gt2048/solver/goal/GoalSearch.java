package org.gridarcade.gt2048.solver.goal;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Expectimax over a goal network's values, for the player who slips. It is for one thread. */
public final class GoalSearch {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** Games are lost on boards with this few empty cells, and there one more new tile costs little to search. */
    private static final int CROWDED = 2;

    private final GoalNetwork network;
    private final int[] scratch = new int[Tuples.PER_BOARD];

    public GoalSearch(GoalNetwork network) {
        this.network = network;
    }

    /** The value of a possible move on a packed board. All moves of a board are searched equally far. */
    public double value(long board, Direction direction) {
        int newTiles = Long.bitCount(PackedBoard.emptyCells(board)) <= CROWDED ? 2 : 1;
        return afterSlide(PackedBoard.slide(board, direction), newTiles);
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

    private double beforeSlide(long board, int newTiles) {
        double best = 0;
        double sum = 0;
        int moves = 0;
        for (Direction direction : DIRECTIONS) {
            long after = PackedBoard.slide(board, direction);
            if (after != board) {
                double value = afterSlide(after, newTiles);
                best = Math.max(best, value);
                sum += value;
                moves++;
            }
        }
        return moves == 0 ? 0 : best + GoalNetwork.SLIP_RATE * (sum / moves - best);
    }
}
