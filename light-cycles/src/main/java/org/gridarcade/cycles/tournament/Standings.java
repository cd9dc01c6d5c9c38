package org.gridarcade.cycles.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The totals of a tournament so far. It keeps no game, so its size depends on the riders alone. */
public final class Standings {
    private static final Comparator<Standing> BEST_FIRST = Comparator.comparingDouble(Standing::winShare)
            .thenComparingDouble(Standing::outlastedShare)
            .reversed();

    private final List<Standing> riders;
    private final int frameLimit;
    private int games;
    private int timeLimits;
    private long frames;

    Standings(Tournament.Plan plan) {
        riders = IntStream.range(0, plan.entrants().size())
                .mapToObj(place -> new Standing(plan.entrants().get(place), plan.name(place), plan.seats() - 1))
                .toList();
        frameLimit = plan.timing().frameLimit();
    }

    void add(GameReport game) {
        games++;
        frames += game.frames();
        timeLimits += game.frames() == frameLimit ? 1 : 0;
        game.riders().forEach(result -> riders.get(result.place()).add(game.number(), result));
    }

    /** Every rider, in the order entered. */
    public List<Standing> riders() {
        return riders;
    }

    /** Those who have played, by the share of games won and then of opponents outlasted. */
    public List<Standing> ranking() {
        return riders.stream()
                .filter(rider -> rider.games() > 0)
                .sorted(BEST_FIRST)
                .toList();
    }

    /** From 1. Riders who are level share a rank. */
    public long rank(Standing rider) {
        return 1
                + riders.stream()
                        .filter(other -> BEST_FIRST.compare(other, rider) < 0)
                        .count();
    }

    public int games() {
        return games;
    }

    public int draws() {
        return games - riders.stream().mapToInt(Standing::wins).sum();
    }

    /** How many games lasted until the time limit. */
    public int timeLimits() {
        return timeLimits;
    }

    /** The frames of all games together. */
    public long frames() {
        return frames;
    }
}
