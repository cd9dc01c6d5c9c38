package org.gridarcade.cycles.server;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.jspecify.annotations.Nullable;

/** A room's match: a point for each rider outlasted, until one rider leads with the target or more. */
final class Match {
    static final int DEFAULT_TARGET = 10;

    private static final int MAX_ROWS = 200;

    /**
     * An entrant's points.
     *
     * @param gained in the latest round
     */
    record Row(Entrant entrant, int total, int gained) {}

    /** Best first. */
    private final Map<Entrant, Row> rows = new LinkedHashMap<>();

    private int target;
    private int rounds;
    private @Nullable Entrant champion;
    private boolean presentRoundCounts;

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

    /** Begins another match, in which a round that is under way does not count. */
    void restart() {
        rows.clear();
        rounds = 0;
        champion = null;
        presentRoundCounts = false;
    }

    /** The round after a champion's begins another match. */
    void roundStarted() {
        if (champion != null) {
            restart();
        }
        presentRoundCounts = target > 0;
    }

    /**
     * Adds a round.
     *
     * @param outlasted how many riders each of its riders outlasted
     * @param canWin leaves out those who have been kicked
     */
    void roundEnded(Map<Entrant, Integer> outlasted, Predicate<Entrant> canWin) {
        if (!presentRoundCounts) {
            return;
        }
        rounds++;
        List<Row> table = Stream.concat(rows.keySet().stream(), outlasted.keySet().stream())
                .distinct()
                .map(entrant -> {
                    int gained = outlasted.getOrDefault(entrant, 0);
                    return new Row(entrant, points(entrant) + gained, gained);
                })
                .sorted(Comparator.comparingInt(Row::total).reversed())
                .limit(MAX_ROWS)
                .toList();
        rows.clear();
        table.forEach(row -> rows.put(row.entrant(), row));
        List<Row> best = table.stream()
                .filter(row -> canWin.test(row.entrant()))
                .limit(2)
                .toList();
        if (!best.isEmpty()
                && best.get(0).total() >= target
                && (best.size() == 1 || best.get(0).total() > best.get(1).total())) {
            champion = best.get(0).entrant();
        }
    }

    int points(Entrant entrant) {
        Row row = rows.get(entrant);
        return row == null ? 0 : row.total();
    }

    boolean hasPoints(Player player) {
        return rows.values().stream()
                .anyMatch(row -> row.total() > 0 && row.entrant().owner().equals(player));
    }

    boolean lists(Entrant entrant) {
        return rows.containsKey(entrant);
    }

    void remove(Entrant entrant) {
        rows.remove(entrant);
    }

    /** Best first. */
    List<Row> rows() {
        return List.copyOf(rows.values());
    }

    Optional<Name> champion() {
        return Optional.ofNullable(champion).map(Entrant::name);
    }

    Notice.Match notice() {
        return new Notice.Match(target, rounds, champion());
    }
}
