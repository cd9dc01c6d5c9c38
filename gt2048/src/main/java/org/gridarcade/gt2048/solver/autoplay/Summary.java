package org.gridarcade.gt2048.solver.autoplay;

import java.util.List;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gridarcade.gt2048.rules.Game;

/** The statistics of one or more games. */
public record Summary(List<GameResult> games) {
    public Summary {
        games = List.copyOf(games);
    }

    public double meanPoints() {
        return games.stream().mapToLong(GameResult::points).average().orElseThrow();
    }

    /** The standard error of the mean; a single game has none. */
    public OptionalDouble standardError() {
        if (games.size() < 2) {
            return OptionalDouble.empty();
        }
        double mean = meanPoints();
        double squares = games.stream()
                .mapToDouble(game -> Math.pow((double) game.points() - mean, 2))
                .sum();
        return OptionalDouble.of(Math.sqrt(squares / (games.size() - 1) / games.size()));
    }

    /** The share of games that reached each tile, from 2048 (or less, if a game fell short) to the largest made. */
    public SortedMap<Integer, Double> sharesReaching() {
        var largest = games.stream().mapToInt(GameResult::largestTile).summaryStatistics();
        SortedMap<Integer, Double> shares = new TreeMap<>();
        for (int tile = Math.min(Game.WINNING_TILE, largest.getMin()); tile <= largest.getMax(); tile *= 2) {
            shares.put(tile, shareReaching(tile));
        }
        return shares;
    }

    private double shareReaching(int tile) {
        return (double) games.stream()
                        .filter(game -> game.largestTile() >= tile)
                        .count()
                / games.size();
    }

    public long moves() {
        return games.stream().mapToLong(GameResult::moves).sum();
    }

    public double millisPerMove() {
        return games.stream().mapToDouble(GameResult::nanos).sum() / 1e6 / (double) moves();
    }
}
