package org.gridarcade.cycles.server;

import java.util.Collections;
import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.Grid;

/**
 * The choices that last in a room from round to round.
 *
 * @param seats how many riders the next round has, bots included; 0 while the room is idle
 * @param permanentBots the bots that take their seats in every round, before any person can
 */
record RoomSettings(boolean isPrivate, int seats, List<Level> permanentBots, Schedule schedule) {
    RoomSettings {
        permanentBots = List.copyOf(permanentBots);
        requireSeatsFor(permanentBots.size(), seats);
    }

    static RoomSettings idle(boolean isPrivate, Schedule schedule) {
        return new RoomSettings(isPrivate, 0, List.of(), schedule);
    }

    boolean isIdle() {
        return seats == 0;
    }

    RoomSettings withSeats(int count) {
        return new RoomSettings(isPrivate, count, permanentBots, schedule);
    }

    RoomSettings withPermanentBots(int count, Level level) {
        requireSeatsFor(count, seats);
        return new RoomSettings(isPrivate, seats, Collections.nCopies(count, level), schedule);
    }

    private static void requireSeatsFor(int bots, int seats) {
        int limit = seats == 0 ? Grid.MAX_RIDERS : seats;
        if (bots < 0 || bots > limit) {
            throw new RequestRefusedException(
                    "the players include the bots, so " + limit + " seats take 0 to " + limit + " bots");
        }
    }
}
