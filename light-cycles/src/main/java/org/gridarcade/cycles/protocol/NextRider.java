package org.gridarcade.cycles.protocol;

import java.util.OptionalInt;
import org.gridarcade.cycles.text.Words;

/** A rider of the next game. */
public record NextRider(Rider rider, Readiness readiness, OptionalInt team) {
    /** Whether the next game waits for a rider. */
    public enum Readiness {
        READY,
        WAITING,
        /** Still in the present game. */
        RIDING,
        /** One of the server's bots, which are always ready. */
        BOT
    }

    static NextRider read(Words fields) {
        return new NextRider(Fields.rider(fields), Readiness.valueOf(fields.keyword()), Fields.teamIfAny(fields));
    }

    String text() {
        return Fields.write(rider) + "," + Fields.write(readiness) + (team.isPresent() ? "," + team.getAsInt() : "");
    }
}
