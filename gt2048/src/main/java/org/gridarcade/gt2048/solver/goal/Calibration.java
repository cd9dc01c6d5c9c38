package org.gridarcade.gt2048.solver.goal;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.Map;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Turns the search's value into a chance, by a logistic regression on games played out. The benchmark
 * {@code ChanceFit} gives all the figures. Take them again when a network or the search changes.
 *
 * <p>Whether the next tile ends the game is worked out exactly. The regression is for the games that go on, so no
 * chance is above that of surviving the tile.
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

    /** For each goal, the coefficients of the {@link #features}. */
    private static final Map<Goal, double[]> COEFFICIENTS = Map.of(
            Goal.TILE_2048, new double[] {0.89, 0.74, -1.93, 0.74, 5.82, 1.80, 6.41},
            Goal.TILE_4096, new double[] {1.79, 2.37, -1.85, 0.66, 3.56, 1.01, 0.00},
            Goal.TILE_8192, new double[] {-3.04, -1.41, 2.36, 0.70, 2.09, 0.61, 0.59},
            Goal.TILE_16384, new double[] {-15.57, -3.37, 5.04, 0.69, 0.64, 2.76, 2.94});

    /** For each later goal, the fit's mean chance of it on the boards that have just made the goal before it. */
    private static final Map<Goal, Double> SHARES_GOING_ON =
            Map.of(Goal.TILE_4096, 0.68, Goal.TILE_8192, 0.039, Goal.TILE_16384, 5.3e-8);

    private Calibration() {}

    /**
     * The chance of a goal after a move that left this packed board.
     *
     * @param next the first goal on the way, for which the move has this value
     */
    static double chance(long after, double value, Goal next, Goal goal) {
        if (goal.isMadeOn(after)) {
            return 1;
        }
        double chance = SureOutcome.chanceOfAnotherMove(after);
        if (!next.isMadeOn(after)) {
            chance *= logistic(requireNonNull(COEFFICIENTS.get(next)), features(after, value, next));
        }
        for (Goal later : EnumSet.range(next, goal)) {
            chance *= later == next ? 1 : requireNonNull(SHARES_GOING_ON.get(later));
        }
        return chance;
    }

    /**
     * The shares of the way that lie ahead and behind, the nearness of its end, and four terms in the value's
     * share of a sure win's: two for near the end and two for before it. Those rise with the value, so positive
     * coefficients keep the search's order of moves.
     */
    public static double[] features(long after, double value, Goal goal) {
        double missing = Math.max(0, goal.tile() - PackedBoard.sumOfTiles(after));
        double goingOn = SureOutcome.chanceOfAnotherMove(after);
        double valueGoingOn = goingOn == 0 ? 0 : Math.max(0, value) / goingOn;
        double share = LEAST_SHARE + valueGoingOn / (missing / MEAN_NEW_TILE + GoalNetwork.MOVES_FOR_A_WIN);
        double trouble = Math.max(TROUBLE_FROM, Math.min(TROUBLE_TO, share));
        double far = missing / (goal.tile() - goal.startTile());
        double near = Math.exp(-missing / LAST_STRETCH);
        double log = Math.log(share);
        return new double[] {far, 1 - far, near, near * log, near * share, (1 - near) * log, (1 - near) * trouble};
    }

    public static double logistic(double[] coefficients, double[] features) {
        double logOdds = 0;
        for (int i = 0; i < features.length; i++) {
            logOdds += coefficients[i] * features[i];
        }
        return 1 / (1 + Math.exp(-logOdds));
    }
}
