package org.gridarcade.cycles.server;

import java.util.List;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Rider;

/**
 * An entrant in one game.
 *
 * @param rider the name and colour that it has there
 * @param leg the leg of the match that the ride belongs to
 */
record Seat(Entrant entrant, Rider rider, OptionalInt team, int leg) {
    static List<Rider> riders(List<Seat> seats) {
        return seats.stream().map(Seat::rider).toList();
    }

    static List<Entrant> entrants(List<Seat> seats) {
        return seats.stream().map(Seat::entrant).toList();
    }
}
