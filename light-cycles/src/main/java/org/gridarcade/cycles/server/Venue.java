package org.gridarcade.cycles.server;

/** A room as its server keeps it: with its bots, and with a wall round it that no fault gets past. */
final class Venue {
    private final Room room;
    private final ServerBots bots;
    private final RoomListener listener;
    private int emptyFrames;

    Venue(Room room, ServerBots bots, RoomListener listener) {
        this.room = room;
        this.bots = bots;
        this.listener = listener;
    }

    Room room() {
        return room;
    }

    ServerBots bots() {
        return bots;
    }

    void tick() {
        try {
            bots.beforeFrame();
            room.tick();
            bots.afterFrame();
        } catch (RuntimeException fault) {
            recover(fault);
        }
        emptyFrames = room.hasPeople() ? 0 : emptyFrames + 1;
    }

    /** Ends any game, and frees every seat. */
    void clear() {
        room.abort();
        bots.dismissAll();
    }

    void recover(RuntimeException fault) {
        clear();
        listener.fault(fault);
    }

    /** For how many frames nobody but bots has been here. */
    int emptyFrames() {
        return emptyFrames;
    }
}
