package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.Tuples;

/** What a network is to learn: all that differs between training for points and training for 2048. */
public abstract sealed class Objective permits PointsObjective, WinObjective {
    /** The points still to come, for {@link org.gridarcade.gt2048.solver.network.Network}. */
    public static Objective points() {
        return new PointsObjective();
    }

    /** The chance of making 2048, for {@link org.gridarcade.gt2048.solver.network.GoalNetwork}. */
    public static Objective win() {
        return new WinObjective();
    }

    /** The tile whose share of games tells how training is going. */
    public abstract int milestoneTile();

    /** The heap that training needs. */
    public long bytesNeeded() {
        return 18L * tuples().weightCount();
    }

    abstract Tuples tuples();

    /** What one unit of a weight in the file stands for. */
    abstract float unit();

    /** As many weights as fit in the file's size limit. */
    abstract int weightsKept();

    /** Sets the weights from which training starts. */
    abstract void initialize(Model model);

    /** The share of moves that the player takes at random. */
    abstract float slipRate();

    /** What a move that earns these points adds to the value. */
    abstract float reward(int points);

    /** Whether training ends a game at this board, which is then worth {@link #finalValue}. */
    abstract boolean isFinal(long board);

    abstract float finalValue();

    /** The value of a board whose weights have this sum. */
    abstract float value(float sum);

    /** The change of that sum which changes the value by about 1. */
    abstract float sumPerValue();

    abstract Curriculum curriculum(RandomGenerator random);
}
