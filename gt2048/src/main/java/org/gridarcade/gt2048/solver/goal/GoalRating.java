package org.gridarcade.gt2048.solver.goal;

import java.util.OptionalInt;
import org.gridarcade.gt2048.rules.Direction;

/**
 * What one move does for making the goal.
 *
 * @param chance from 0 to 1, for a player who then takes the best move, but one time in twenty a move at random
 * @param winsIn within how many moves, this one included, the goal can be made whatever tiles come, if proved
 * @param loses whether the game is proved to end without the goal, whatever is played and whatever tiles come
 */
public record GoalRating(Direction direction, double chance, OptionalInt winsIn, boolean loses) {}
