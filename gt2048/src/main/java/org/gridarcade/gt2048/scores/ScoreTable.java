package org.gridarcade.gt2048.scores;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each user's highest score, under the name as they first spelled it. */
public final class ScoreTable {
    /** One line of the table. */
    public record Entry(Username user, long score) {}

    private final Map<Username, Long> best = new LinkedHashMap<>();

    /** Gives a new user an entry of 0. */
    public void enrol(Username user) {
        best.putIfAbsent(user, 0L);
    }

    /** Keeps the score if it beats the user's best, and tells whether it did. */
    public boolean submit(Username user, long score) {
        boolean beaten = score > bestOf(user);
        best.merge(user, score, Math::max);
        return beaten;
    }

    public long bestOf(Username user) {
        return best.getOrDefault(user, 0L);
    }

    /** Best first; among equals, whoever played first. */
    public List<Entry> ranking() {
        return best.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(Entry::score).reversed())
                .toList();
    }
}
