package org.gridarcade.benchmarks.bots;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Searches for the blind rider that does best against some {@code hard} bots. Random plans are halved in number, round
 * by round, on ever more games; the best are mutated and sifted again; and the winner is measured on fresh seeds.
 *
 * <p>Arguments: {@code RULES BOTS PLANS}
 */
public final class BlindSearch {
    private static final int SURVIVORS = 4;
    private static final int FRESH_GAMES = 100;
    private static final long FRESH_SEED = 1_000_000;

    private final Bout bout;
    private long nextSeed;

    private BlindSearch(Bout bout) {
        this.bout = bout;
    }

    public static void main(String[] args) {
        Bout bout =
                new Bout(Bout.timing(args[0]), Collections.nCopies(Integer.parseInt(args[1]), Riders.named("hard")));
        int plans = Integer.parseInt(args[2]);
        Random random = new Random(1);
        BlindSearch search = new BlindSearch(bout);
        List<BlindPlan> best = search.sift(
                Stream.generate(() -> BlindPlan.random(random)).limit(plans).toList());
        Stream<BlindPlan> mutants = IntStream.range(0, plans / 4)
                .mapToObj(i -> best.get(i % best.size()).mutated(random));
        BlindPlan winner =
                search.sift(Stream.concat(best.stream(), mutants).toList()).get(0);
        System.out.printf(
                "%s, against %s hard: won %d of %d fresh games%n  %s%n",
                args[0], args[1], search.wins(winner, FRESH_SEED, FRESH_GAMES), FRESH_GAMES, winner);
    }

    /** The best few, best first. A plan that has won nothing after its first games is out. */
    private List<BlindPlan> sift(List<BlindPlan> plans) {
        Map<BlindPlan, Long> wins = new HashMap<>();
        List<BlindPlan> left = plans.stream().distinct().toList();
        for (int games = 3; games == 3 || left.size() > SURVIVORS; games *= 2) {
            for (BlindPlan plan : left) {
                wins.merge(plan, wins(plan, nextSeed, games), Long::sum);
            }
            nextSeed += games;
            long winners = left.stream()
                    .filter(plan -> wins.getOrDefault(plan, 0L) > 0)
                    .count();
            left = left.stream()
                    .sorted(Comparator.comparingLong(plan -> -wins.getOrDefault(plan, 0L)))
                    .limit(Math.max(SURVIVORS, Math.min(winners, left.size() / 3)))
                    .toList();
        }
        return left;
    }

    private long wins(BlindPlan plan, long firstSeed, int games) {
        return LongStream.range(firstSeed, firstSeed + games)
                .parallel()
                .filter(seed -> bout.isWonBy(new BlindRider(plan), seed))
                .count();
    }
}
