package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** What a network is to learn: all that differs between the three networks in training. */
public abstract sealed class Objective permits EndgameObjective, PointsObjective, WinObjective {
    /** The points still to come, for {@link org.gridarcade.gt2048.solver.network.Network}. */
    public static Objective points() {
        return new PointsObjective();
    }

    /** The last stretch before 32768, for {@link org.gridarcade.gt2048.solver.network.EndgameNetwork}. */
    public static Objective endgame() {
        return new EndgameObjective();
    }

    /** The chance of making 2048, for {@link org.gridarcade.gt2048.solver.network.GoalNetwork}. */
    public static Objective win() {
        return new WinObjective();
    }

    /** The tile whose share of games tells how training is going. */
    public abstract int milestoneTile();

    /** About as many moves as the shipped network learned from, in millions. */
    public abstract int usualMillionsOfMoves();

    /** The heap that training needs. */
    public long bytesNeeded() {
        return 18L * tuples().weightCount();
    }

    boolean reachedMilestone(long board) {
        return 1 << PackedBoard.highestRank(board) >= milestoneTile();
    }

    abstract Tuples tuples();

    /** What one unit of a weight in the file stands for. */
    abstract float unit();

    /** As many weights as fit in the file's size limit. */
    abstract int weightsKept();

    /** Every board's value before training. */
    float initialValue() {
        return 0;
    }

    /** For so many moves at first, a family learns one weight for all its members, which is coarse but quick. */
    long movesByFamily() {
        return 0;
    }

    /** The share of moves that the player takes at random. */
    float slipRate() {
        return 0;
    }

    /** What a move adds to the value, given the board after its slide and the points that it earns. */
    abstract float reward(long after, int points);

    /** Whether training ends a game at this board, which is then worth {@link #finalValue}. */
    abstract boolean isFinal(long board);

    abstract float finalValue();

    abstract Curriculum curriculum(RandomGenerator random);
}
