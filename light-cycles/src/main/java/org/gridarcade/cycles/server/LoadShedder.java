package org.gridarcade.cycles.server;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.RoomCode;

/**
 * Holds new games back while the server's thread is nearly full, so that those under way keep their pace. Rooms that
 * wait start in the order in which they asked.
 */
final class LoadShedder {
    /** The share of a core beyond which frames begin to queue behind requests. */
    private static final double MAX_CORE_SHARE = 0.5;

    /** The least that a new game is expected to cost: ten riders, each sending ten commands a second. */
    private static final double MIN_GAME_SHARE = 0.004;

    /** This many games may always run, since holding them back would not relieve a busy computer. */
    static final int GAMES_ALWAYS_ALLOWED = 8;

    private final Consumer<String> log;

    /** The rooms that wait, and whether each has asked since the last measurement. */
    private final Map<RoomCode, Boolean> waiting = new LinkedHashMap<>();

    private int startsAllowed = Integer.MAX_VALUE;
    private boolean hasLogged;

    LoadShedder(Consumer<String> log) {
        this.log = log;
    }

    /**
     * Works out how many games may start until the next measurement.
     *
     * @param running the games whose cost the measurement includes
     * @param starting those whose cost is still to come
     */
    void measured(double coreShare, boolean areFramesLate, int running, int starting) {
        double gameShare = Math.max(MIN_GAME_SHARE, coreShare / Math.max(GAMES_ALWAYS_ALLOWED, running));
        int fit = areFramesLate ? 0 : (int) ((MAX_CORE_SHARE - coreShare) / gameShare);
        startsAllowed = Math.max(fit, GAMES_ALWAYS_ALLOWED - running) - starting;
        waiting.values().removeIf(hasAsked -> !hasAsked);
        waiting.replaceAll((room, hasAsked) -> false);
    }

    /** Whether a room's game may start now. If not, the room has to ask again in every frame to keep its place. */
    boolean admits(RoomCode room) {
        waiting.put(room, true);
        if (waiting.keySet().stream().limit(Math.max(0, startsAllowed)).anyMatch(room::equals)) {
            waiting.remove(room);
            startsAllowed--;
            return true;
        }
        if (!hasLogged) {
            hasLogged = true;
            log.accept("this computer carries all the games that it can: new ones wait for others to end");
        }
        return false;
    }

    boolean isShedding() {
        return !waiting.isEmpty();
    }
}
