package org.gridarcade.cycles.tournament;

import java.util.List;

/**
 * One game of a tournament, before it is played.
 *
 * @param number from 1
 * @param places who sits in each seat, as places in the list of entrants
 */
record Heat(int number, long seed, List<Integer> places) {}
