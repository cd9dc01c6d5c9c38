package org.gridarcade.cycles.tournament;

import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Timing;

/** The wins and draws of a tournament so far. */
public final class Standings {
    /** For 95% confidence. */
    private static final double Z = 1.96;

    /** Where a rider's true share of wins lies, with 95% confidence. */
    public record Interval(double low, double high) {}

    private final int[] wins;
    private int games;
    private int timeLimits;
    private long frames;

    Standings(int entrants) {
        wins = new int[entrants];
    }

    void add(GameReport game, Timing timing) {
        games++;
        game.winner().ifPresent(place -> wins[place]++);
        frames += game.replay().lastFrame() + 1;
        timeLimits += game.replay().lastFrame() + 1 == timing.frameLimit() ? 1 : 0;
    }

    public int games() {
        return games;
    }

    public int wins(int place) {
        return wins[place];
    }

    public int draws() {
        return games - IntStream.of(wins).sum();
    }

    /** How many games lasted until the time limit. */
    public int timeLimits() {
        return timeLimits;
    }

    /** The frames of all games together. */
    public long frames() {
        return frames;
    }

    /** Wilson's score interval, which unlike the plain one holds up with few games and near 0% or 100%. */
    public Interval interval(int place) {
        double won = wins[place];
        double centre = won + Z * Z / 2;
        double spread = Z * Math.sqrt(won * (games - won) / games + Z * Z / 4);
        return new Interval(Math.max(0, centre - spread) / (games + Z * Z), (centre + spread) / (games + Z * Z));
    }
}
