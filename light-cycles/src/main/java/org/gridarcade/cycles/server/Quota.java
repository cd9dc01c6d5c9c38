package org.gridarcade.cycles.server;

/** What the server's limits leave for one room, beside what the other rooms have taken. */
interface Quota {
    /** Whether the room can have this many bots in all. If riders have to go without, the operator is told. */
    boolean allowsBots(int count);

    /** Refuses if the room cannot have this many bots in all. */
    void requireBots(int count);

    /** Whether another room can be opened, so that {@code FIND} cannot fail. */
    boolean allowsNewRoom();
}
