package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** What a network is to learn: all that differs between the networks in training. */
public abstract sealed class Objective permits EndgameObjective, PointsObjective, WinObjective {
    /**
     * The network that is learned.
     *
     * @param unit what one unit of a weight in the file stands for
     * @param weightsKept as many as fit in the file's size limit
     */
    record Shape(Tuples tuples, float unit, int weightsKept) {}

    final Shape shape;

    /** The value of a board at which training ends a game. */
    final float finalValue;

    /** The tile whose share of games tells how training is going. */
    public final int milestoneTile;

    /** Enough moves for a network nearly as good as the shipped one, in millions. */
    public final int usualMillionsOfMoves;

    Objective(Shape shape, float finalValue, int milestoneTile, int usualMillionsOfMoves) {
        this.shape = shape;
        this.finalValue = finalValue;
        this.milestoneTile = milestoneTile;
        this.usualMillionsOfMoves = usualMillionsOfMoves;
    }

    /** The points still to come, for {@link org.gridarcade.gt2048.solver.network.Network}. */
    public static Objective points() {
        return new PointsObjective();
    }

    /** The last stretch before 32768, for {@link org.gridarcade.gt2048.solver.network.EndgameNetwork}. */
    public static Objective endgame() {
        return new EndgameObjective();
    }

    /** The way to a goal, for {@link org.gridarcade.gt2048.solver.network.GoalNetwork}. */
    public static Objective win(Goal goal) {
        return new WinObjective(goal);
    }

    /** The heap that training needs. */
    public long bytesNeeded() {
        return 18L * shape.tuples().weightCount();
    }

    boolean reachedMilestone(long board) {
        return 1 << PackedBoard.highestRank(board) >= milestoneTile;
    }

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

    /** How much more a move must be worth than the others before the player chooses it. It is no part of any value. */
    float reluctance(long position, long after) {
        return 0;
    }

    /** What a move adds to the value, given the board after its slide and the points that it earns. */
    abstract float reward(long after, int points);

    /** Whether training ends a game at this board, which is then worth {@link #finalValue}. */
    abstract boolean isFinal(long board);

    abstract Curriculum curriculum(RandomGenerator random);
}
