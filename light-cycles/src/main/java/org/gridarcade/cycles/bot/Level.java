package org.gridarcade.cycles.bot;

import java.util.Locale;
import java.util.Random;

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

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
