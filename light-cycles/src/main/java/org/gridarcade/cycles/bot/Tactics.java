package org.gridarcade.cycles.bot;

/**
 * What a level does besides choosing its way on the lattice.
 *
 * @param hunts whether it attacks rivals, and saves its room against those that stall
 * @param reckless whether it also attacks rivals that are not idle, which may turn across its path
 * @param clearance the pixels that it leaves on each side of a rival that it boxes in, unless that rival is crawling
 * @param usesGaps whether it rides between the lines of its lattice when they run out
 * @param switchesWall whether it turns its wall off to make its room last
 */
record Tactics(boolean hunts, boolean reckless, int clearance, boolean usesGaps, boolean switchesWall) {
    static final Tactics NONE = new Tactics(false, false, 0, false, false);
}
