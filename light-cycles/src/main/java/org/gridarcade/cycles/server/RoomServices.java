package org.gridarcade.cycles.server;

import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/**
 * What a room gets from the server around it.
 *
 * @param botExecutor where the server's bots make their decisions
 * @param mayStart whether the server can carry the room's next game now
 */
record RoomServices(
        Leaderboard leaderboard,
        RoomListener listener,
        Executor botExecutor,
        Random startPositions,
        Random botSeeds,
        Random heatDraws,
        BooleanSupplier mayStart,
        Quota quota) {}
