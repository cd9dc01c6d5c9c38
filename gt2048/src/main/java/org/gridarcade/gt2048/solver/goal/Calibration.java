package org.gridarcade.gt2048.solver.goal;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.Map;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Turns the search's value into a chance, by a logistic regression on games played out. The benchmark
 * {@code ChanceFit} gives the coefficients; those of 2048 and 8192 were then shifted to centre the errors that
 * {@code CoachTargets} showed. Take them again when a network or the search changes.
 */
public final class Calibration {
    private static final double MEAN_NEW_TILE = 2 + 2 * PackedBoard.CHANCE_OF_FOUR;

    /** Keeps the logarithm of a hopeless board's value finite. */
    private static final double LEAST_SHARE = 0.005;

    /** Between these shares a board gets out of trouble, and the chance climbs more steeply. */
    private static final double TROUBLE_FROM = 0.2;

    private static final double TROUBLE_TO = 0.35;

    /** With about this much still to come, what is left of the way is the last run of merges. */
    private static final double LAST_STRETCH = 200;

    /**
     * For each goal, the coefficients of the {@link #features}. No game played out made 16384, so its figures, here
     * and below, are set by judgement, below those of 8192.
     */
    private static final Map<Goal, double[]> COEFFICIENTS = Map.of(
            Goal.TILE_2048, new double[] {-1.20, -1.56, -0.22, 0.72, 4.59, 3.49},
            Goal.TILE_4096, new double[] {2.49, 2.10, -0.21, 1.22, 1.03, 0},
            Goal.TILE_8192, new double[] {-2.17, 0.25, 3.63, 1.32, 2.00, 0},
            Goal.TILE_16384, new double[] {-1.5, 0.5, 4.5, 2.5, 2.00, 0});

    /** For each later goal, the share of games that make it, of those that have made the goal before it. */
    private static final Map<Goal, Double> SHARES_GOING_ON =
            Map.of(Goal.TILE_4096, 0.78, Goal.TILE_8192, 0.03, Goal.TILE_16384, 0.001);

    private Calibration() {}

    /**
     * The chance of a goal after a move that left this packed board.
     *
     * @param next the first goal on the way, for which the move has this value
     */
    static double chance(long after, double value, Goal next, Goal goal) {
        double chance = next.isMadeOn(after)
                ? 1
                : logistic(requireNonNull(COEFFICIENTS.get(next)), features(after, value, next));
        for (Goal later : EnumSet.range(next, goal)) {
            chance *= later == next ? 1 : requireNonNull(SHARES_GOING_ON.get(later));
        }
        return chance;
    }

    /**
     * The shares of the way that lie ahead and behind, the nearness of its end, and three terms in the value's
     * share of a sure win's. Those rise with the value, so positive coefficients keep the search's order of moves.
     */
    public static double[] features(long after, double value, Goal goal) {
        double missing = Math.max(0, goal.tile() - PackedBoard.sumOfTiles(after));
        double share = LEAST_SHARE + Math.max(0, value) / (missing / MEAN_NEW_TILE + GoalNetwork.MOVES_FOR_A_WIN);
        double trouble = Math.max(TROUBLE_FROM, Math.min(TROUBLE_TO, share));
        double far = missing / (goal.tile() - goal.startTile());
        return new double[] {far, 1 - far, Math.exp(-missing / LAST_STRETCH), Math.log(share), share, trouble};
    }

    public static double logistic(double[] coefficients, double[] features) {
        double logOdds = 0;
        for (int i = 0; i < features.length; i++) {
            logOdds += coefficients[i] * features[i];
        }
        return 1 / (1 + Math.exp(-logOdds));
    }
}
