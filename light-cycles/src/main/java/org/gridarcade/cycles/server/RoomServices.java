package org.gridarcade.cycles.server;

import java.util.Random;
import java.util.concurrent.Executor;

/**
 * What a room gets from the server around it.
 *
 * @param botExecutor where the server's bots make their decisions
 */
record RoomServices(
        Leaderboard leaderboard,
        RoomListener listener,
        Executor botExecutor,
        Random startPositions,
        Random botSeeds,
        Random heatDraws) {}
