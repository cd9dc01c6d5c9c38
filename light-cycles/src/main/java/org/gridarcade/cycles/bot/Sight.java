package org.gridarcade.cycles.bot;

import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Order;

/**
 * What a bot has to go on.
 *
 * @param rider its own number in the game
 * @param pending its orders that the latest frame does not show yet, earliest first
 * @param firstFrame the first frame that a new order is in time for: the next one in a tournament, later on a network
 */
public record Sight(GameView game, int rider, List<Order> pending, int firstFrame) {}
