package org.gridarcade.cycles.line;

import org.gridarcade.cycles.protocol.Rider;

/** A rider of the next game. */
public record NextRider(Rider rider, Readiness readiness) {
    /** Whether the next game waits for a rider. */
    public enum Readiness {
        READY,
        WAITING,
        /** Still in the present game. */
        RIDING,
        /** One of the server's bots, which are always ready. */
        BOT
    }

    String text() {
        return rider.name() + "," + rider.colour() + "," + LineNoticeText.write(readiness);
    }
}
