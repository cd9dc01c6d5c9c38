package org.gridarcade.cycles.server;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.MatchScore;

/** The points of one match, by entrant. With teams they are the team's, and each member's row shows them. */
final class MatchTable {
    private static final int MAX_ROWS = 200;

    private static final class Points {
        private int total;
        private int gained;
        private int rides;
        private int wins;

        void add(Ride ride) {
            total += ride.points();
            gained += ride.points();
            rides++;
            wins += ride.hasWon() ? 1 : 0;
        }
    }

    private final Map<Entrant, Points> rows = new LinkedHashMap<>();
    private final Map<Integer, Points> teams = new HashMap<>();

    /** Forgets what was gained in the round before. */
    void roundEnded() {
        Stream.concat(rows.values().stream(), teams.values().stream()).forEach(points -> points.gained = 0);
    }

    /** Scores rides of one round. */
    void add(List<Ride> rides) {
        Set<Integer> scoredTeams = new HashSet<>();
        for (Ride ride : rides) {
            rows.computeIfAbsent(ride.seat().entrant(), first -> new Points()).add(ride);
            OptionalInt team = ride.seat().team();
            if (team.isPresent() && scoredTeams.add(team.getAsInt())) {
                teams.computeIfAbsent(team.getAsInt(), first -> new Points()).add(ride);
            }
        }
        ranking().stream().skip(MAX_ROWS).forEach(rows::remove);
    }

    int total(Entrant entrant) {
        return lists(entrant) ? shown(entrant).total : 0;
    }

    private Points shown(Entrant entrant) {
        return entrant.team().isPresent() ? teams.getOrDefault(entrant.team().getAsInt(), new Points()) : own(entrant);
    }

    private Points own(Entrant entrant) {
        return Objects.requireNonNull(rows.get(entrant));
    }

    boolean lists(Entrant entrant) {
        return rows.containsKey(entrant);
    }

    Set<Entrant> entrants() {
        return rows.keySet();
    }

    /** Best first, with each team together and its people before its bots. */
    List<Entrant> ranking() {
        return rows.keySet().stream()
                .sorted(Comparator.comparingInt((Entrant entrant) -> -total(entrant))
                        .thenComparingInt(entrant -> entrant.team().orElse(0))
                        .thenComparing(entrant -> entrant.is(Entrant.Kind.BOT))
                        .thenComparingInt(entrant -> -own(entrant).wins))
                .toList();
    }

    MatchScore score(Entrant entrant, MatchScore.Presence presence) {
        Points shown = shown(entrant);
        Points own = own(entrant);
        return new MatchScore(entrant.name(), shown.total, shown.gained, presence, own.rides, own.wins, entrant.team());
    }
}
