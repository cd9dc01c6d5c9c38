package org.gridarcade.cycles.protocol;

import java.util.List;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.text.Words;

/**
 * One entry of the reply to {@code ROOMS}.
 *
 * @param waiting how many are in the lineup behind the riders
 */
public record RoomListing(RoomCode code, Phase phase, int riders, int seats, int waiting) {
    /** Reads the reply; none if any entry makes no sense. */
    public static List<RoomListing> all(Reply.Okay reply) {
        try {
            return Words.of(String.join(" ", reply.words()), ProtocolException::new)
                    .records(fields -> new RoomListing(
                            new RoomCode(fields.next("a code")),
                            Phase.valueOf(fields.keyword()),
                            fields.number("riders", 0, Grid.MAX_RIDERS),
                            fields.number("seats", 0, Grid.MAX_RIDERS),
                            fields.hasNext() ? fields.count("waiting") : 0));
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }

    /** Whether a seat can be had now. */
    public boolean hasFreeSeat() {
        return phase == Phase.WAITING && hasSpace();
    }

    /** Whether a seat can be had now, or in the next game of a room that has a line. */
    public boolean hasSpace() {
        return riders < seats;
    }

    @Override
    public String toString() {
        return code + "," + phase + "," + riders + "," + seats + (waiting == 0 ? "" : "," + waiting);
    }
}
