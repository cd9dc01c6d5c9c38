package org.gridarcade.cycles.server;

/**
 * How one seat's ride went.
 *
 * @param points how many riders it outlasted; with teams, how many of other teams its team did
 */
record Ride(Seat seat, int points, boolean hasWon) {}
