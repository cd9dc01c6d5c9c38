package org.gridarcade.cycles.line;

import org.gridarcade.cycles.protocol.Name;

/**
 * A rider's points in a match.
 *
 * @param gained in the latest round
 */
public record MatchScore(Name name, int total, int gained) {
    String text() {
        return name + "," + total + "," + gained;
    }
}
