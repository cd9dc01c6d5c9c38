package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Random;

/** Requests that change a room, in no sensible order. */
final class RandomRequests {
    private static final List<String> REQUESTS = List.of(
            "RIDE N# any",
            "RIDE N# any",
            "RIDE N# #00000#",
            "READY",
            "READY",
            "LEAVE",
            "BEGIN",
            "HOST key",
            "KICK N#",
            "ALLOW N#",
            "ALLOW N#",
            "FREE N#",
            "PASS N#",
            "SET teams #",
            "SET teams 0",
            "SET team N# 1",
            "HOLD on",
            "HOLD off",
            "HOLD off",
            "LOCK on",
            "LOCK off",
            "LEAVE room",
            "KICK Sprout",
            "SET seats #",
            "SET bots # easy",
            "SET match #",
            "SET rules rush",
            "SET rules classic",
            "ADD USER N# CYCLE COLOUR #00000#",
            "USER N# GO faster",
            "BOTS easy",
            "ENTER main",
            "ENTER main",
            "FIND");

    private RandomRequests() {}

    static String next(Random random) {
        return REQUESTS.get(random.nextInt(REQUESTS.size())).replaceAll("#(?!0)", "" + random.nextInt(10));
    }
}
