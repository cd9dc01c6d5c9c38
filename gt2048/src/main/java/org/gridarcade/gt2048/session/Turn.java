package org.gridarcade.gt2048.session;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.Game;

/** A move that changed the board, and the game as it stood before. */
public record Turn(Game before, Direction direction, boolean byCoach) {}
