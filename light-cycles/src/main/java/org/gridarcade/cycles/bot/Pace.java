package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.bot.SearchPosition.Rival;
import org.gridarcade.cycles.rules.Grid;

/** The speeds at which a bot's room lasts long enough. */
final class Pace {
    /** The share of a sealed space that a bot counts on being able to fill. */
    private static final double SURE_SHARE = 0.8;

    /** The share of its territory that it counts on while a rival can still cut into it. */
    private static final double CONTESTED_SHARE = 0.4;

    private Pace() {}

    /** The highest speed at which the bot should still be riding at the time limit. */
    static int untilTimeLimit(SearchPosition position, Voronoi voronoi) {
        voronoi.divide(position.graph(), position.cell(), position.rivals());
        return (int) Math.max(1, CONTESTED_SHARE * voronoi.myCells() * position.pitch() / position.framesLeft());
    }

    /**
     * The highest speed at which a bot that is sealed in should outlast every rival, or else the time limit. It is
     * never below the slowest rival's, or two bots would slow each other down to a crawl.
     */
    static int outlasting(SearchPosition position, Chambers chambers) {
        double framesToLast = 1;
        int slowest = Grid.MAX_SPEED;
        for (Rival rival : position.rivals()) {
            int speed = Math.max(1, rival.speed());
            framesToLast = Math.max(framesToLast, pixelsLeft(position, rival.cell(), chambers) / speed);
            slowest = Math.min(slowest, speed);
        }
        double lasting = SURE_SHARE
                * pixelsLeft(position, position.cell(), chambers)
                / Math.min(framesToLast, position.framesLeft());
        return (int) Math.max(slowest, Math.min(lasting, Grid.MAX_SPEED));
    }

    private static double pixelsLeft(SearchPosition position, int cell, Chambers chambers) {
        return position.pitch() * chambers.movesAlone(position.graph(), cell);
    }
}
