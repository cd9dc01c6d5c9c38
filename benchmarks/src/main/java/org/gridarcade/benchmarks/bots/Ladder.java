package org.gridarcade.benchmarks.bots;

import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;

/**
 * Prints how often a {@link SimulatedPerson} wins against each level: a bold one in a duel, and a careful one
 * against three bots.
 *
 * <p>Arguments: {@code RULES GAMES FIRST_SEED [LEVEL…]}
 */
public final class Ladder {
    private Ladder() {}

    public static void main(String[] args) {
        List<String> levels = args.length > 3
                ? List.of(args).subList(3, args.length)
                : Stream.of(Level.values()).map(Level::toString).toList();
        for (String level : levels) {
            System.out.printf(
                    "%s: speed 6 against one %d%%, speed 3 against three %d%%%n",
                    level, percentWon(args, level, 1, 6), percentWon(args, level, 3, 3));
        }
    }

    private static long percentWon(String[] args, String level, int bots, int speed) {
        int games = Integer.parseInt(args[1]);
        long firstSeed = Long.parseLong(args[2]);
        Bout bout = new Bout(Bout.timing(args[0]), Collections.nCopies(bots, Riders.named(level)));
        long wins = LongStream.range(firstSeed, firstSeed + games)
                .parallel()
                .filter(seed -> bout.isWonBy(new SimulatedPerson(speed, Bout.random(~seed)), seed))
                .count();
        return Math.round(100.0 * wins / games);
    }
}
