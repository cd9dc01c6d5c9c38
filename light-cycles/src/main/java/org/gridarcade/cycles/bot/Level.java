package org.gridarcade.cycles.bot;

import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** How well a built-in bot rides. */
public enum Level {
    EASY(4),
    NORMAL(6),
    HARD(8);

    private final int speed;

    Level(int speed) {
        this.speed = speed;
    }

    /** A bot for one game. */
    public Bot newBot(long seed) {
        return new Pilot(new Wanderer(new Random(seed), speed));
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
