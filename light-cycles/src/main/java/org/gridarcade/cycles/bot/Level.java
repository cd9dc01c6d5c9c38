package org.gridarcade.cycles.bot;

import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How well a built-in bot rides, weakest first. */
public enum Level {
    NOVICE(0),
    EASY(0.16),
    CASUAL(0.3),
    NORMAL(0.41),
    SKILLED(0.6),
    TOUGH(0.78),
    HARD(1);

    private final double dial;

    Level(double dial) {
        this.dial = dial;
    }

    /** A bot for one game. */
    public Bot newBot(long seed) {
        return new BuiltInBot(new Skill(dial), new Random(seed));
    }

    /** The level with this name, in any case. */
    public static Optional<Level> named(String name) {
        return Stream.of(values())
                .filter(level -> level.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The level one step up, if there is one. */
    public Optional<Level> next() {
        return Stream.of(values()).filter(level -> level.compareTo(this) > 0).findFirst();
    }

    /** The levels' names, for a message: "novice, easy, … or hard". */
    public static String choices() {
        return Stream.of(values())
                .map(Level::toString)
                .collect(Collectors.joining(", "))
                .replaceFirst(", (\\w+)$", " or $1");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
