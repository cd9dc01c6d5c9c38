package org.gridarcade.cycles.server;

/** Hears what happens in a room, on the server's thread. */
public interface RoomListener {
    /** A line for the operator. */
    default void log(String line) {}

    /** A datagram of the classic broadcast. */
    default void broadcast(String datagram) {}
}
