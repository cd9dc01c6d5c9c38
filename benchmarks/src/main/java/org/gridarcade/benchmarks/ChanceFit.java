package org.gridarcade.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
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
    private static final int SWEEPS = 500;

    /** The first features do not depend on the value. */
    private static final int INTERCEPTS = 3;

    @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
    private record Sample(double[] features, boolean won) {}

    private ChanceFit() {}

    public static void main(String[] args) {
        Goal goal = Goal.named(args[0]).orElseThrow();
        Playouts playouts = new Playouts(goal, new SplittableRandom(Long.parseLong(args[2])));
        GoalSearch search = new GoalSearch(GoalNetwork.shipped(goal));
        List<Sample> samples = new ArrayList<>();
        List<Boolean> wholeGames = new ArrayList<>();
        for (int number = 0; number < Integer.parseInt(args[1]); number++) {
            List<List<Move>> games = new ArrayList<>();
            if (number % DRAWS_PER_WHOLE_GAME == 0) {
                games.add(playouts.playFromStart());
                wholeGames.add(playouts.won(games.get(0)));
            }
            for (Move move : playouts.draw().values()) {
                games.add(Stream.concat(Stream.of(move), playouts.playOut(move).stream())
                        .toList());
            }
            for (List<Move> game : games) {
                for (int index = 0; index < game.size(); index += MOVES_PER_SAMPLE) {
                    Move move = game.get(index);
                    double value = search.value(move.board(), move.direction());
                    samples.add(new Sample(Calibration.features(move.after(), value, goal), playouts.won(game)));
                }
            }
        }
        System.out.println("Coefficients: "
                + Arrays.stream(fit(samples))
                        .mapToObj(coefficient -> String.format(Locale.ROOT, "%.2f", coefficient))
                        .toList());
        System.out.printf(
                "From the start, %s of %s games were won.%n",
                wholeGames.stream().filter(won -> won).count(), wholeGames.size());
    }

    /** Newton's method on one coefficient at a time. No slope is negative, so the chance rises with the value. */
    private static double[] fit(List<Sample> samples) {
        double[] coefficients = new double[samples.get(0).features().length];
        for (int step = 0; step < SWEEPS * coefficients.length; step++) {
            int term = step % coefficients.length;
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
