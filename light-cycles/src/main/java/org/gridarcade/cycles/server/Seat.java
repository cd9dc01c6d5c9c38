package org.gridarcade.cycles.server;

import java.util.List;
import org.gridarcade.cycles.protocol.Rider;

/** An entrant in one game, with the name and colour that it has there. */
record Seat(Entrant entrant, Rider rider) {
    static List<Rider> riders(List<Seat> seats) {
        return seats.stream().map(Seat::rider).toList();
    }
}
