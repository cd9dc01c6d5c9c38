package org.gridarcade.launcher.cycles;

import org.gridarcade.cycles.bot.Level;

/**
 * Who plays in a server's main room.
 *
 * @param players the seats, the bots' included; 0 to stay idle until the number is set
 */
record MainRoomPlayers(int players, int bots, Level level) {}
