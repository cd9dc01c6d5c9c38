package org.gridarcade.cycles.swing.flow;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.Grid;

/** The bots of a solo game. */
public record Opponents(int bots, Level level) {
    public static final int FEWEST = Grid.MIN_RIDERS - 1;
    public static final int MOST = Grid.MAX_RIDERS - 1;
    public static final Opponents DEFAULT = new Opponents(3, Level.EASY);
}
