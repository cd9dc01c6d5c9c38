package org.gridarcade.cycles.rules;

import java.util.OptionalInt;

/**
 * How a game ended.
 *
 * @param winner the number of the survivor with the longest wall, whose whole team has won; empty for a draw
 * @param score the length of the winner's wall in pixels
 * @param frames how many frames were played, the first included
 */
public record Result(OptionalInt winner, int score, int frames) {}
