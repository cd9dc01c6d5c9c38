package org.gridarcade.benchmarks.bots;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.bot.LazyRider;
import org.gridarcade.cycles.bot.Level;

/** Riders as written on the command line, such as {@code crawl:1:5,hard,hard,hard}. The first is the one measured. */
record Lineup(String text) {
    List<Bot> newBots(Random seeds) {
        return Stream.of(text.split(","))
                .map(rider -> newBot(rider, seeds.nextLong()))
                .toList();
    }

    boolean startsWithLazyRider() {
        return Level.named(text.split(",", -1)[0]).isEmpty();
    }

    private static Bot newBot(String rider, long seed) {
        String[] words = rider.split(":", -1);
        if (words.length != 3) {
            return Level.named(rider).orElseThrow(() -> unknown(rider)).newBot(seed);
        }
        int speed = Integer.parseInt(words[1]);
        int size = Integer.parseInt(words[2]);
        return switch (words[0]) {
            case "circle" -> LazyRider.circler(speed, size);
            case "crawl" -> LazyRider.crawler(speed, size, true);
            case "crawl-off" -> LazyRider.crawler(speed, size, false);
            default -> throw unknown(rider);
        };
    }

    private static IllegalArgumentException unknown(String rider) {
        return new IllegalArgumentException(
                rider + " is not a level, circle:SPEED:FRAMES, crawl:SPEED:MARGIN or crawl-off:SPEED:MARGIN");
    }
}
