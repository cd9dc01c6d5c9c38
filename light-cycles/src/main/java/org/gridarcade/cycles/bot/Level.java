package org.gridarcade.cycles.bot;

import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** How well a built-in bot rides. */
public enum Level {
    EASY,
    NORMAL,
    HARD;

    /** A bot for one game. */
    public Bot newBot(long seed) {
        Random random = new Random(seed);
        return new LatticeBot(
                switch (this) {
                    case EASY -> new EasyStrategy(random);
                    case NORMAL -> new NormalStrategy(random);
                    case HARD -> new HardStrategy();
                });
    }

    /** The level with this name, in any case. */
    public static Optional<Level> named(String name) {
        return Stream.of(values())
                .filter(level -> level.name().equalsIgnoreCase(name))
                .findFirst();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
