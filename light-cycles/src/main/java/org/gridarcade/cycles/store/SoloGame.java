package org.gridarcade.cycles.store;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;

/**
 * How one person fared in a game against bots.
 *
 * @param wall the length of their wall, in pixels
 */
public record SoloGame(RuleSet rules, Level level, boolean won, int wall) {}
