package org.gridarcade.cycles.server;

import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomCode;

/** Hears what happens in a room, on the server's thread. */
public interface RoomListener {
    /** The listener for a room that a player creates. */
    default RoomListener forRoom(RoomCode code) {
        return new RoomListener() {};
    }

    /** A line for the operator. */
    default void log(String line) {}

    /** A fault in the server has ended the room's game. */
    default void fault(RuntimeException fault) {
        String place = fault.getStackTrace().length == 0 ? "" : " in " + fault.getStackTrace()[0];
        log("the game was ended by a fault in the server: " + fault + place);
    }

    /** A notice of the feed, as it happens. */
    default void notice(Notice notice) {}
}
