package org.gridarcade.cycles.tournament;

import java.util.List;
import java.util.OptionalInt;
import org.gridarcade.cycles.replay.Replay;

/**
 * One finished game of a tournament.
 *
 * @param number from 1
 * @param winner the entrant's place in the list, from 0; empty for a draw
 * @param forfeits why riders lost by their conduct
 */
public record GameReport(int number, OptionalInt winner, List<String> forfeits, Replay replay) {}
