package org.gridarcade.cycles.server;

/**
 * A ride that an entrant has to come.
 *
 * @param leg a match is played in legs, in each of which everyone rides once
 */
record Turn(Entrant entrant, int leg) {
    int team() {
        return entrant.team().orElse(0);
    }
}
