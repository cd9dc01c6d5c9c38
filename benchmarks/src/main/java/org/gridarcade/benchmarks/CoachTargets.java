package org.gridarcade.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.gridarcade.benchmarks.GoalPlayer.Move;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.session.Turn;
import org.gridarcade.gt2048.solver.goal.Habit;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/**
 * Measures the 2048 coach. The arguments are {@code wins SEED GOAL GAMES}, {@code calibration SEED GOAL POSITIONS} or
 * {@code time SEED}.
 */
public final class CoachTargets {
    private static final int DRAWS_PER_POSITION = 10;
    private static final int RANK_OF_128 = 7;

    private CoachTargets() {}

    public static void main(String[] args) {
        long seed = Long.parseLong(args[1]);
        RandomGenerator random = new SplittableRandom(seed);
        switch (args[0]) {
            case "wins" -> wins(Goal.named(args[2]).orElseThrow(), Integer.parseInt(args[3]), random);
            case "calibration" -> calibration(Goal.named(args[2]).orElseThrow(), Integer.parseInt(args[3]), random);
            case "time" -> time(new Seed(seed));
            default -> throw new IllegalArgumentException("choose wins, calibration or time");
        }
    }

    /** Each game goes for one goal after another, as it does when a player follows the hints. */
    private static void wins(Goal last, int games, RandomGenerator random) {
        Map<Goal, Tally> tallies = new EnumMap<>(Goal.class);
        Map<Goal, Tally> parts = new EnumMap<>(Goal.class);
        for (int number = 0; number < games; number++) {
            long after = PackedBoard.withNewTile(0, random);
            List<Long> boards = new ArrayList<>();
            for (Goal goal : EnumSet.range(Goal.TILE_2048, last)) {
                int first = boards.size();
                for (Move move : new GoalPlayer(goal, 0, random).play(after)) {
                    after = move.after();
                    if (PackedBoard.highestRank(after) >= RANK_OF_128) {
                        boards.add(after);
                    }
                }
                tallies.merge(goal, Tally.of(goal.isMadeOn(after), boards), Tally::plus);
                parts.merge(goal, Tally.of(goal.isMadeOn(after), boards.subList(first, boards.size())), Tally::plus);
                if (!goal.isMadeOn(after)) {
                    Tally lost = Tally.of(false, boards);
                    EnumSet.range(goal, last).stream()
                            .skip(1)
                            .forEach(later -> tallies.merge(later, lost, Tally::plus));
                    break;
                }
            }
        }
        tallies.forEach((goal, tally) -> System.out.printf(
                "With no slips, %s of %s games made %s. From 128 on, the largest tile was in the game's most used"
                        + " corner after %.1f%% of moves, and in the corner of the first 128 after %.1f%%.%n",
                tally.won(),
                games,
                goal.tile(),
                100.0 * tally.inCorner() / tally.moves(),
                100.0 * tally.inFirstCorner() / tally.moves()));
        parts.forEach((goal, part) -> System.out.printf(
                "While %s was the goal, it was in that part's most used corner after %.1f%% of moves.%n",
                goal.tile(), 100.0 * part.inCorner() / part.moves()));
    }

    /** Games or parts of games, and their moves from 128 on. */
    private record Tally(int won, long moves, long inCorner, long inFirstCorner) {
        static Tally of(boolean won, List<Long> boards) {
            long inCorner = Stream.of(Habit.values())
                    .mapToLong(habit -> timesKept(habit, boards))
                    .max()
                    .orElseThrow();
            long inFirstCorner = boards.isEmpty() ? 0 : timesKept(Habit.of(boards.get(0)), boards);
            return new Tally(won ? 1 : 0, boards.size(), inCorner, inFirstCorner);
        }

        Tally plus(Tally other) {
            return new Tally(
                    won + other.won,
                    moves + other.moves,
                    inCorner + other.inCorner,
                    inFirstCorner + other.inFirstCorner);
        }
    }

    private static long timesKept(Habit habit, List<Long> boards) {
        return boards.stream().filter(habit::keepsCorner).count();
    }

    /** Plays out up to so many positions in each fifth of the range of chances; a high goal has few in the top ones. */
    private static void calibration(Goal goal, int positions, RandomGenerator random) {
        Playouts playouts = new Playouts(goal, random);
        List<List<Move>> fifths = Stream.<List<Move>>generate(ArrayList::new)
                .limit(Playouts.FIFTHS)
                .toList();
        for (int draws = 0;
                draws < DRAWS_PER_POSITION * positions && fifths.stream().anyMatch(fifth -> fifth.size() < positions);
                draws++) {
            playouts.draw().forEach((fifth, move) -> fifths.get(fifth).add(move));
        }
        for (List<Move> fifth : fifths) {
            List<Move> moves = fifth.subList(0, Math.min(positions, fifth.size()));
            double stated = moves.stream().mapToDouble(Move::chance).average().orElse(Double.NaN);
            long won =
                    moves.stream().map(playouts::playOut).filter(playouts::won).count();
            System.out.printf(
                    "%s positions: stated %.1f%%, won %.1f%%%n",
                    moves.size(), 100 * stated, 100.0 * won / moves.size());
        }
    }

    /** Times hints and reviews on a game that the coach plays, for each goal that it gets to. */
    private static void time(Seed seed) {
        Adviser adviser = new LazySolver(Runnable::run);
        Game game = Game.start(new GT2048Board(), seed);
        while (game.status() != Game.Status.OVER && Adviser.playsForGoal(game.board())) {
            int goal = Adviser.nextGoal(game.board());
            double cold = cpuMillis();
            adviser.prepareFor(game.board());
            double loading = cpuMillis() - cold;
            List<Turn> turns = new ArrayList<>();
            DoubleSummaryStatistics hints = new DoubleSummaryStatistics();
            while (!game.isFinished() && game.board().largestTile() < goal) {
                double start = cpuMillis();
                Direction best = Hint.of(game.board(), adviser).best();
                hints.accept(cpuMillis() - start);
                turns.add(new Turn(game, best, false));
                game = game.move(best);
            }
            double start = cpuMillis();
            Review.of(turns, adviser, done -> {});
            System.out.printf(
                    "For %s (thread CPU ms): loading ahead %.0f; a hint %.2f, at most %.0f; review of %s moves %.0f%n",
                    goal, loading, hints.getAverage(), hints.getMax(), turns.size(), cpuMillis() - start);
            game = game.status() == Game.Status.WON ? game.continued() : game;
        }
    }

    private static double cpuMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
    }
}
