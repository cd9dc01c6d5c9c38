package org.gridarcade.cycles.server;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Score;

/** A room's standings: how many rounds each name has won. */
final class WinCounts {
    private static final int MAX_NAMES = 200;

    private final Map<Name, Integer> wins = new LinkedHashMap<>();

    void add(Name winner) {
        if (wins.size() == MAX_NAMES && !wins.containsKey(winner)) {
            wins.remove(Collections.min(wins.entrySet(), Map.Entry.comparingByValue())
                    .getKey());
        }
        wins.merge(winner, 1, Integer::sum);
    }

    Notice.Tally notice() {
        return new Notice.Tally(
                Score.best(wins.entrySet().stream().map(entry -> new Score(entry.getKey(), entry.getValue()))));
    }
}
