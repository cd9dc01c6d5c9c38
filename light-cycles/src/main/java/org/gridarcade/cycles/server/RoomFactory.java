package org.gridarcade.cycles.server;

import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.gridarcade.cycles.protocol.RoomCode;

/**
 * Makes a server's rooms from what they all share.
 *
 * @param mainListener hears the main room, and gives the others their listeners
 * @param connector connects a bot to the server
 */
record RoomFactory(
        Schedule schedule,
        Leaderboard leaderboard,
        RoomListener mainListener,
        long seed,
        Executor botExecutor,
        Function<Peer, Server.Connection> connector) {
    /** An idle room. Its seed depends on its code alone, not on which rooms were made before it. */
    Room create(RoomCode code, boolean isPrivate) {
        boolean isMain = code.equals(RoomCode.MAIN);
        long roomSeed = isMain ? seed : seed ^ code.text().hashCode();
        return new Room(
                code,
                RoomSettings.idle(isPrivate, schedule),
                new Random(roomSeed),
                leaderboard,
                isMain ? mainListener : mainListener.forRoom(code),
                room -> new ServerBots(room, botExecutor, new Random(~roomSeed), connector));
    }
}
