package org.gridarcade.cycles.protocol;

import org.gridarcade.cycles.text.Words;

/**
 * A rider's points in a match.
 *
 * @param gained in the latest round
 */
public record MatchScore(Name name, int total, int gained, Presence presence) {
    /** Where the rider is now. */
    public enum Presence {
        /** In the lineup. */
        HERE,
        /** Not in the lineup, so the host can free the name. */
        AWAY,
        BOT
    }

    static MatchScore read(Words fields) {
        return new MatchScore(
                Fields.name(fields),
                fields.count("a total"),
                fields.count("points gained"),
                Presence.valueOf(fields.keyword()));
    }

    String text() {
        return name + "," + total + "," + gained + "," + Fields.write(presence);
    }
}
