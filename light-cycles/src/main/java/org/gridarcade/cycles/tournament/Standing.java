package org.gridarcade.cycles.tournament;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Name;

/** One rider's totals in a tournament so far. */
public final class Standing {
    /** A forfeit or a refusal, and the number of the game in which it happened. */
    public record Incident(int game, String reason) {}

    private final Entrant entrant;
    private final Name name;
    private final double opponents;
    private final Map<Fate, Integer> fates = new EnumMap<>(Fate.class);
    private int games;
    private int wins;
    private long outlasted;
    private long outlastedSquares;
    private long refused;
    private int killed;
    private Optional<Incident> firstForfeit = Optional.empty();
    private Optional<Incident> firstRefusal = Optional.empty();

    Standing(Entrant entrant, Name name, int opponents) {
        this.entrant = entrant;
        this.name = name;
        this.opponents = opponents;
    }

    void add(int game, RiderResult result) {
        games++;
        wins += result.won() ? 1 : 0;
        outlasted += result.outlasted();
        outlastedSquares += (long) result.outlasted() * result.outlasted();
        fates.merge(result.fate(), 1, Integer::sum);
        Conduct conduct = result.conduct();
        refused += conduct.refused();
        killed += conduct.killed() ? 1 : 0;
        firstForfeit = firstForfeit.or(() -> conduct.forfeit().map(reason -> new Incident(game, reason)));
        firstRefusal = firstRefusal.or(() -> conduct.firstRefusal().map(reason -> new Incident(game, reason)));
    }

    public Entrant entrant() {
        return entrant;
    }

    public Name name() {
        return name;
    }

    public int games() {
        return games;
    }

    public int wins() {
        return wins;
    }

    /** The share of its games that it won, from 0 to 1; 0 before its first game. */
    public double winShare() {
        return games == 0 ? 0 : (double) wins / games;
    }

    public Interval winInterval() {
        return Interval.ofProportion(wins, games);
    }

    /** The opponents that it outlasted, in all games together. */
    public long outlasted() {
        return outlasted;
    }

    /** The share of its opponents that it outlasted, from 0 to 1; 0 before its first game. */
    public double outlastedShare() {
        return games == 0 ? 0 : outlasted / (opponents * games);
    }

    public Interval outlastedInterval() {
        return Interval.ofMean(outlasted / opponents, outlastedSquares / (opponents * opponents), games);
    }

    /** How many of its games ended in this way. */
    public int count(Fate fate) {
        return fates.getOrDefault(fate, 0);
    }

    public long refused() {
        return refused;
    }

    /** After how many games its program had to be ended. */
    public int killed() {
        return killed;
    }

    public Optional<Incident> firstForfeit() {
        return firstForfeit;
    }

    public Optional<Incident> firstRefusal() {
        return firstRefusal;
    }
}
