package org.gridarcade.gt2048.solver;

import org.gridarcade.gt2048.rules.Direction;

/**
 * What the solver thinks of one move.
 *
 * @param value the points expected from here to the end of the game, this move's own included
 */
public record Rating(Direction direction, double value) {}
