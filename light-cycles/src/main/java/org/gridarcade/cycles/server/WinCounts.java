package org.gridarcade.cycles.server;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Score;

/** How many rounds each of a room's riders has won. The wins follow a change of name. */
final class WinCounts {
    private static final int MAX_RIDERS = 200;

    private final Map<Entrant, Integer> wins = new LinkedHashMap<>();

    /** A walk-in is a new entrant in each game, so wins go to whichever has the winner's name. */
    void add(Entrant winner) {
        Entrant counted = wins.keySet().stream()
                .filter(earlier -> earlier.name().equals(winner.name()))
                .findFirst()
                .orElse(winner);
        if (wins.size() == MAX_RIDERS && !wins.containsKey(counted)) {
            wins.remove(Collections.min(wins.entrySet(), Map.Entry.comparingByValue())
                    .getKey());
        }
        wins.merge(counted, 1, Integer::sum);
    }

    Notice.Tally notice() {
        Map<Name, Integer> byName = new LinkedHashMap<>();
        wins.forEach((entrant, count) -> byName.merge(entrant.name(), count, Integer::sum));
        return new Notice.Tally(
                Score.best(byName.entrySet().stream().map(entry -> new Score(entry.getKey(), entry.getValue()))));
    }
}
