package org.gridarcade.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.session.Turn;
import org.gridarcade.gt2048.solver.goal.GoalRating;
import org.gridarcade.gt2048.solver.goal.GoalSolver;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Measures the 2048 coach. The arguments are {@code wins}, {@code calibration} or {@code time}, and a seed. */
public final class CoachTargets {
    private static final int GAMES = 1000;
    private static final int FIFTHS = 5;
    private static final int POSITIONS_PER_FIFTH = 400;
    private static final int PLAYOUTS = 2;
    private static final int POSITIONS_PER_GAME = 8;
    private static final int LAST_MOVES = 12;
    private static final int TIMED_MOVES = 1000;

    /** From a player who moves at random to a strong one. */
    private static final double[] SLIP_RATES = {1, 0.6, 0.35, 0.2, 0.1};

    private final GoalSolver solver = GoalSolver.load();
    private final RandomGenerator random;

    private CoachTargets(long seed) {
        random = new SplittableRandom(seed);
    }

    public static void main(String[] args) {
        long seed = Long.parseLong(args[1]);
        switch (args[0]) {
            case "wins" -> new CoachTargets(seed).wins();
            case "calibration" -> new CoachTargets(seed).calibration();
            case "time" -> time(new Seed(seed));
            default -> throw new IllegalArgumentException("choose wins, calibration or time");
        }
    }

    private void wins() {
        GoalPlayer player = new GoalPlayer(solver, 0, random);
        long won = IntStream.range(0, GAMES)
                .filter(game -> player.wins(player.start()))
                .count();
        System.out.printf("With no slips, %s of %s games were won.%n", won, GAMES);
    }

    /** A move's stated chance, and the board that it leaves. */
    private record Sample(double chance, long after) {}

    private void calibration() {
        List<List<Sample>> fifths = samplesByFifth();
        long seed = random.nextLong();
        IntStream.range(0, FIFTHS)
                .parallel()
                .mapToObj(index -> playOut(fifths.get(index), new SplittableRandom(seed + index)))
                .forEachOrdered(System.out::println);
    }

    private static String playOut(List<Sample> fifth, RandomGenerator luck) {
        GoalPlayer player = new GoalPlayer(GoalSolver.load(), GoalNetwork.SLIP_RATE, luck);
        double stated = fifth.stream().mapToDouble(Sample::chance).average().orElseThrow();
        long won = fifth.stream()
                .flatMap(sample -> Collections.nCopies(PLAYOUTS, sample.after()).stream())
                .filter(player::wins)
                .count();
        return "%s positions: stated %.1f%%, won %.1f%%"
                .formatted(fifth.size(), 100 * stated, 100.0 * won / (PLAYOUTS * fifth.size()));
    }

    /** Low chances are rare, so half the positions come from a game's last moves, and half the moves are random. */
    private List<List<Sample>> samplesByFifth() {
        List<List<Sample>> fifths =
                Stream.<List<Sample>>generate(ArrayList::new).limit(FIFTHS).toList();
        GoalPlayer chooser = new GoalPlayer(solver, 0.5, random);
        for (int game = 0; fifths.stream().anyMatch(fifth -> fifth.size() < POSITIONS_PER_FIFTH); game++) {
            GoalPlayer player = new GoalPlayer(solver, SLIP_RATES[game % SLIP_RATES.length], random);
            List<Long> positions = new ArrayList<>();
            player.play(player.start(), positions);
            for (int i = 0; i < POSITIONS_PER_GAME; i++) {
                int reach = i % 2 == 0 ? positions.size() : Math.min(LAST_MOVES, positions.size());
                long board = positions.get(positions.size() - 1 - random.nextInt(reach));
                GoalRating move = chooser.choose(solver.advise(board).ratings());
                List<Sample> fifth = fifths.get(Math.min(FIFTHS - 1, (int) (move.chance() * FIFTHS)));
                if (fifth.size() < POSITIONS_PER_FIFTH) {
                    fifth.add(new Sample(move.chance(), PackedBoard.slide(board, move.direction())));
                }
            }
        }
        return fifths;
    }

    /** Times hints and reviews on a game that the coach plays: up to 2048, and then on for points. */
    private static void time(Seed seed) {
        Adviser adviser = new LazySolver();
        Game game = Game.start(new GT2048Board(), seed);
        double cold = cpuMillis();
        Hint.warmUp(adviser);
        System.out.printf("Warming up (thread CPU ms): %.0f%n", cpuMillis() - cold);
        for (String stage : List.of("Up to 2048", "After 2048")) {
            List<Turn> turns = new ArrayList<>();
            DoubleSummaryStatistics hints = new DoubleSummaryStatistics();
            double first = 0;
            while (!game.isFinished() && turns.size() < TIMED_MOVES) {
                double start = cpuMillis();
                Direction best = Hint.of(game.board(), adviser).best();
                if (turns.isEmpty()) {
                    first = cpuMillis() - start;
                } else {
                    hints.accept(cpuMillis() - start);
                }
                turns.add(new Turn(game, best, false));
                game = game.move(best);
            }
            double start = cpuMillis();
            Review.of(turns, adviser, done -> {}).keyMoves();
            System.out.printf(
                    "%s (thread CPU ms): first hint %.0f, others %.2f, at most %.0f; review of %s moves %.0f%n",
                    stage, first, hints.getAverage(), hints.getMax(), turns.size(), cpuMillis() - start);
            game = game.continued();
        }
    }

    private static double cpuMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
    }
}
