package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;

/** A room's match: a point for each rider outlasted, until one rider leads with the target or more. */
final class Match {
    static final int DEFAULT_TARGET = 10;

    private static final int MAX_NAMES = 200;

    /** As many rows as are sure to fit a datagram. */
    private static final int SCORES_PER_NOTICE = 20;

    private final ChangeFlag changes;
    private int target;
    private int rounds;

    /** Best first. */
    private List<MatchScore> scores = List.of();

    Match(ChangeFlag changes) {
        this.changes = changes;
    }

    /** 0 if the room plays no match. */
    int target() {
        return target;
    }

    /** Another target begins another match. */
    void setTarget(int points) {
        if (points != target) {
            target = points;
            restart();
        }
    }

    List<MatchScore> scores() {
        return scores;
    }

    /** Empty while nobody has reached the target, and while the lead is shared. */
    Optional<Name> champion() {
        int runnerUp = scores.size() > 1 ? scores.get(1).total() : 0;
        return scores.stream()
                .findFirst()
                .filter(leader -> leader.total() >= target && leader.total() > runnerUp)
                .map(MatchScore::name);
    }

    /** The round after a champion's begins another match. */
    void roundStarting() {
        if (champion().isPresent()) {
            restart();
        }
    }

    /** Adds a round, given how many riders each of its riders outlasted. */
    void addRound(Map<Name, Integer> outlasted) {
        if (target == 0) {
            return;
        }
        rounds++;
        Map<Name, Integer> totals = new LinkedHashMap<>();
        scores.forEach(score -> totals.put(score.name(), score.total()));
        outlasted.forEach((name, points) -> totals.merge(name, points, Integer::sum));
        scores = totals.entrySet().stream()
                .map(total -> new MatchScore(
                        total.getKey(),
                        total.getValue(),
                        outlasted.getOrDefault(total.getKey(), 0),
                        MatchScore.Presence.HERE))
                .sorted(Comparator.comparingInt(MatchScore::total).reversed())
                .limit(MAX_NAMES)
                .toList();
        changes.raise();
    }

    Notice.Match state() {
        return new Notice.Match(target, rounds, champion());
    }

    List<Notice> notices() {
        List<Notice> notices = new ArrayList<>(List.of(state()));
        for (int from = 0; from < scores.size(); from += SCORES_PER_NOTICE) {
            notices.add(new Notice.Points(scores.subList(from, Math.min(scores.size(), from + SCORES_PER_NOTICE))));
        }
        return notices;
    }

    void restart() {
        rounds = 0;
        scores = List.of();
        changes.raise();
    }
}
