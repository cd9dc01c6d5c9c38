package org.gridarcade.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.gridarcade.benchmarks.GoalPlayer.Move;
import org.gridarcade.gt2048.solver.goal.Calibration;
import org.gridarcade.gt2048.solver.goal.GoalSearch;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;

/** Takes the figures in {@link Calibration} for one goal. The arguments are the goal, a number of draws and a seed. */
public final class ChanceFit {
    private static final int MOVES_PER_SAMPLE = 100;
    private static final int DRAWS_PER_WHOLE_GAME = 4;
    private static final int SWEEPS = 3000;

    /** The first features do not depend on the value. */
    private static final int INTERCEPTS = 3;

    @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
    private record Sample(double[] features, boolean won) {}

    private ChanceFit() {}

    public static void main(String[] args) {
        Goal goal = Goal.named(args[0]).orElseThrow();
        Playouts playouts = new Playouts(goal, new SplittableRandom(Long.parseLong(args[2])));
        List<Sample> samples = new ArrayList<>();
        List<Sample> wholeGames = new ArrayList<>();
        for (int number = 0; number < Integer.parseInt(args[1]); number++) {
            List<List<Move>> games = new ArrayList<>();
            if (number % DRAWS_PER_WHOLE_GAME == 0) {
                games.add(playouts.playFromStart());
                wholeGames.add(new Sample(features(games.get(0).get(0), goal), playouts.won(games.get(0))));
            }
            for (Move move : playouts.draw().values()) {
                games.add(Stream.concat(Stream.of(move), playouts.playOut(move).stream())
                        .toList());
            }
            for (List<Move> game : games) {
                // The regression is for moves after which the game goes on, which leaves out the last.
                for (int index = 0; index < game.size() - 1; index += MOVES_PER_SAMPLE) {
                    samples.add(new Sample(features(game.get(index), goal), playouts.won(game)));
                }
            }
        }
        // With no whole game won, the samples say nothing of how small the chance is far from the goal.
        OptionalDouble rareShare = wholeGames.stream().anyMatch(Sample::won)
                ? OptionalDouble.empty()
                : OptionalDouble.of(playouts.rareShareWon());
        double[] coefficients = fit(samples, wholeGames, rareShare);
        System.out.println("Coefficients: "
                + Arrays.stream(coefficients)
                        .mapToObj(coefficient -> String.format(Locale.ROOT, "%.2f", coefficient))
                        .toList());
        System.out.printf(
                "From the start, the fit gives a share of %.2g, and %s of %s games were won.%n",
                meanChance(coefficients, wholeGames),
                wholeGames.stream().filter(Sample::won).count(),
                wholeGames.size());
    }

    private static double[] features(Move move, Goal goal) {
        GoalSearch search = new GoalSearch(GoalNetwork.shipped(goal));
        return Calibration.features(move.after(), search.value(move.board(), move.direction()), goal);
    }

    private static double meanChance(double[] coefficients, List<Sample> samples) {
        return samples.stream()
                .mapToDouble(sample -> Calibration.logistic(coefficients, sample.features()))
                .average()
                .orElseThrow();
    }

    /**
     * Newton's method on one coefficient at a time. No slope is negative, so the chance rises with the value. If a
     * share is given, the first coefficient, for the way ahead, instead makes it the mean chance of the starts.
     */
    private static double[] fit(List<Sample> samples, List<Sample> starts, OptionalDouble share) {
        double[] coefficients = new double[samples.get(0).features().length];
        for (int step = 0; step < SWEEPS * coefficients.length; step++) {
            int term = step % coefficients.length;
            if (term == 0 && share.isPresent()) {
                coefficients[0] += Math.log(share.getAsDouble() / meanChance(coefficients, starts));
                continue;
            }
            double gradient = 0;
            double curvature = 1;
            for (Sample sample : samples) {
                double chance = Calibration.logistic(coefficients, sample.features());
                double feature = sample.features()[term];
                gradient += ((sample.won() ? 1 : 0) - chance) * feature;
                curvature += chance * (1 - chance) * feature * feature;
            }
            double next = coefficients[term] + gradient / curvature;
            coefficients[term] = term < INTERCEPTS ? next : Math.max(0, next);
        }
        return coefficients;
    }
}
