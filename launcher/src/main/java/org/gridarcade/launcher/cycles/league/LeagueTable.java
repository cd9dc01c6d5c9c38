package org.gridarcade.launcher.cycles.league;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.gridarcade.cycles.tournament.Conduct;
import org.gridarcade.cycles.tournament.Fate;
import org.gridarcade.cycles.tournament.Interval;
import org.gridarcade.cycles.tournament.Standing;
import org.gridarcade.cycles.tournament.Standings;
import org.jline.utils.AttributedString;

/** The standings for a person to read: the ranking, the totals, and what went wrong for whom. */
public final class LeagueTable {
    private static final String ROW = "%4s  %s  %6s  %12s  %9s  %5s  %4s  %8s  %7s  %4s  %4s  %5s  %5s";
    private static final String NAME_HEADING = "Rider";

    private final Standings standings;
    private final List<Standing> ranking;
    private final int nameWidth;

    public LeagueTable(Standings standings) {
        this.standings = standings;
        ranking = standings.ranking();
        nameWidth = ranking.stream()
                .mapToInt(rider -> width(rider.name().toString()))
                .reduce(NAME_HEADING.length(), Math::max);
    }

    public List<String> lines(Duration elapsed) {
        List<String> lines = new ArrayList<>(headings());
        ranking.forEach(rider -> lines.add(row(rider)));
        lines.add("");
        lines.add("Ranked by the share of games won, then of opponents outlasted. More games narrow the interval.");
        lines.add("Refused: requests that got FAILED. The last four columns count what the rider crashed into.");
        lines.add(totals(elapsed));
        List<String> notes = ranking.stream().flatMap(LeagueTable::notes).toList();
        if (!notes.isEmpty()) {
            lines.add("");
            lines.addAll(notes);
        }
        return lines;
    }

    private List<String> headings() {
        String columns = format(
                ROW,
                "Rank",
                padded(NAME_HEADING),
                "Won",
                "95% interval",
                "Outlasted",
                "Games",
                "Wins",
                "Forfeits",
                "Refused",
                "Edge",
                "wall",
                "wall",
                "Cycle");
        String above = " ".repeat(columns.indexOf("Edge")) + "       Own  Other";
        return List.of(above, columns);
    }

    private String row(Standing rider) {
        Interval interval = rider.winInterval();
        return format(
                ROW,
                standings.rank(rider),
                padded(rider.name().toString()),
                format("%.1f%%", 100 * rider.winShare()),
                format("%.0f - %3.0f%%", 100 * interval.low(), 100 * interval.high()),
                format("%.1f%%", 100 * rider.outlastedShare()),
                rider.games(),
                rider.wins(),
                rider.count(Fate.FORFEIT),
                rider.refused(),
                rider.count(Fate.EDGE),
                rider.count(Fate.OWN_WALL),
                rider.count(Fate.OTHER_WALL),
                rider.count(Fate.COLLISION));
    }

    private String totals(Duration elapsed) {
        return format(
                "Games: %d. Draws: %d. Ended by the time limit: %d. Frames: %d, in %.1f s.",
                standings.games(),
                standings.draws(),
                standings.timeLimits(),
                standings.frames(),
                elapsed.toMillis() / 1000.0);
    }

    private static Stream<String> notes(Standing rider) {
        List<String> notes = new ArrayList<>();
        if (rider.entrant().isProgram() && rider.entrant().givenName().isEmpty()) {
            notes.add(rider.name() + " is " + rider.entrant().driver().replaceAll("\\p{Cc}", " "));
        }
        rider.firstForfeit()
                .ifPresent(first -> notes.add(
                        format("%s first forfeited in game %d: it %s", rider.name(), first.game(), first.reason())));
        rider.firstRefusal()
                .ifPresent(first -> notes.add(
                        format("%s was first refused in game %d: it %s", rider.name(), first.game(), first.reason())));
        if (rider.killed() > 0) {
            notes.add(
                    format("%s was killed after %d of its games: it %s", rider.name(), rider.killed(), Conduct.KILLED));
        }
        return notes.stream();
    }

    private String padded(String name) {
        return name + " ".repeat(nameWidth - width(name));
    }

    /** In a terminal's columns, of which an accent takes none and an East Asian character two. */
    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
