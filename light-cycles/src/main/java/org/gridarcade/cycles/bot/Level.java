package org.gridarcade.cycles.bot;

import java.util.Locale;
import java.util.Random;

/** How well a built-in bot rides. */
public enum Level {
    EASY,
    NORMAL,
    HARD;

    /** A bot for one game. */
    public Bot newBot(long seed) {
        return new Pilot(new Wanderer(new Random(seed), 4 + 2 * ordinal()));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
