package org.gridarcade.cycles.tournament;

import org.gridarcade.cycles.protocol.Name;

/**
 * How one rider did in one game.
 *
 * @param place in the list of entrants, from 0
 * @param seat from 0
 * @param outlasted how many of its opponents
 * @param lastFrame the frame in which it derezzed, or the game's last
 */
public record RiderResult(
        int place, Name name, int seat, boolean won, int outlasted, Fate fate, int lastFrame, Conduct conduct) {}
