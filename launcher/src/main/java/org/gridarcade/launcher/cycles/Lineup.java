package org.gridarcade.launcher.cycles;

import org.gridarcade.cycles.bot.Level;

/**
 * Who plays in a server's games.
 *
 * @param players the seats, the bots' included; 0 to stay idle until the number is set
 */
record Lineup(int players, int bots, Level level) {}
