package org.gridarcade.gt2048.solver.training;

import java.util.random.RandomGenerator;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.network.Tuples;

/** Training for 2048, as the player who slips. A board's value is its chance, and its weights add up to log odds. */
final class WinObjective extends Objective {
    /** A 4 and a 2 in a corner. */
    private static final long OPENING = 0x12;

    private static final float POINTS_PER_LOG_ODDS = 20_000;

    @Override
    public int milestoneTile() {
        return 1 << GoalNetwork.GOAL_RANK;
    }

    @Override
    Tuples tuples() {
        return GoalNetwork.TUPLES;
    }

    @Override
    float unit() {
        return GoalNetwork.LOG_ODDS_PER_UNIT;
    }

    @Override
    int weightsKept() {
        return 2_600_000;
    }

    /**
     * Starts from the points network's opinion of each board, scaled to give the opening even odds. A network that knew
     * nothing would seldom win, and so would have little to learn from.
     */
    @Override
    void initialize(Model model) {
        Network points = Network.shipped();
        float openingWeight = points.estimate(OPENING, new int[Tuples.PER_BOARD]) / Tuples.PER_BOARD;
        for (int index = 0; index < tuples().weightCount(); index++) {
            float weight = points.weight(tuples().indexIn(Network.TUPLES, index));
            model.setWeight(index, (weight - openingWeight) / POINTS_PER_LOG_ODDS);
        }
    }

    @Override
    float slipRate() {
        return GoalNetwork.SLIP_RATE;
    }

    @Override
    float reward(int points) {
        return 0;
    }

    @Override
    boolean isFinal(long board) {
        return GoalNetwork.isWon(board);
    }

    @Override
    float finalValue() {
        return 1;
    }

    @Override
    float value(float sum) {
        return GoalNetwork.chanceOf(sum);
    }

    /** At even odds, the chance grows a quarter as fast as the log odds. */
    @Override
    float sumPerValue() {
        return 4;
    }

    @Override
    Curriculum curriculum(RandomGenerator random) {
        return new UntidyBoards(random);
    }
}
