package org.gridarcade.cycles.swing.flow;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.store.Settings;

/** The bots of a solo game. Several people at one keyboard need none. */
public record Opponents(int bots, Level level) {
    public static final int MOST = Grid.MAX_RIDERS - 1;
    public static final Opponents DEFAULT = new Opponents(3, Level.NOVICE);

    /** The last ones chosen. */
    public static Opponents of(Settings settings) {
        return settings.opponents()
                .map(saved -> new Opponents(saved.count(), saved.level()))
                .orElse(DEFAULT);
    }

    /** As many of these bots as there are seats for beside some people. */
    int beside(int people) {
        return Math.min(bots, Grid.MAX_RIDERS - people);
    }
}
