package org.gridarcade.cycles.protocol;

import java.util.OptionalInt;
import org.gridarcade.cycles.text.Words;

/**
 * A rider's points in a match.
 *
 * @param total with teams, the team's
 * @param gained in the latest round
 * @param rides how many of their rides have been scored
 */
public record MatchScore(Name name, int total, int gained, Presence presence, int rides, int wins, OptionalInt team) {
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
                Presence.valueOf(fields.keyword()),
                fields.count("rides"),
                fields.count("wins"),
                Fields.teamIfAny(fields));
    }

    String text() {
        return name + "," + total + "," + gained + "," + Fields.write(presence) + "," + rides + "," + wins + ","
                + Fields.write(team);
    }
}
