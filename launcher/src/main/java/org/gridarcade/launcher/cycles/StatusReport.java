package org.gridarcade.launcher.cycles;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.server.Room;
import org.gridarcade.cycles.server.RoomStatus;
import org.gridarcade.cycles.server.Server;

/** The answer to the console's {@code status}: the main room's state, seats, line, teams and match. */
final class StatusReport {
    private StatusReport() {}

    static String of(Server server) {
        Room room = server.room();
        RoomStatus status = room.status();
        List<String> lines = new ArrayList<>();
        lines.add(room.state().text() + ", " + room.riders().size() + " of " + room.players() + " seats taken"
                + (server.createdRooms() == 0 ? "" : "; other rooms: " + server.createdRooms()));
        room.riders().forEach(rider -> lines.add("  " + rider.name() + " " + rider.colour()));
        lines.add("Rules: " + status.settings().rules() + "; hold: "
                + (status.waitingFor() == Notice.Wait.Reason.HOLD ? "on" : "off") + "; lock: "
                + (status.isLocked() ? "on" : "off"));
        if (status.waitingFor() == Notice.Wait.Reason.BUSY) {
            lines.add("The server carries all the games that it can, so the next one waits.");
        }
        if (status.settings().bots() > 0) {
            lines.add("Bots for the free seats: " + status.settings().bots() + ", "
                    + status.settings().level());
        }
        addNames(lines, "In line: ", status.waiting());
        addNames(lines, "Barred: ", status.barred());
        for (int team = 0; team < status.teams().size(); team++) {
            List<Name> members = status.teams().get(team);
            lines.add(MatchResult.TEAM_NAMES.get(team) + ": " + (members.isEmpty() ? "nobody yet" : list(members)));
        }
        if (status.match().target() > 0) {
            lines.add(table(status.match()));
        }
        status.lastResult().flatMap(StatusReport::champion).ifPresent(name -> lines.add("Last champion: " + name));
        return String.join(System.lineSeparator(), lines);
    }

    private static void addNames(List<String> lines, String label, List<Name> names) {
        if (!names.isEmpty()) {
            lines.add(label + list(names));
        }
    }

    private static String list(List<Name> names) {
        return names.stream().map(Name::toString).collect(Collectors.joining(", "));
    }

    /** A match's table. Names come last, since in some scripts they are wider than their count of characters. */
    static String table(MatchResult match) {
        List<String> lines = new ArrayList<>();
        lines.add("First to " + match.target() + "; rounds played: " + match.rounds()
                + champion(match).map(name -> "; champion: " + name).orElse(""));
        if (!match.scores().isEmpty()) {
            lines.add("  Place Points Rides Wins  Name");
        }
        for (MatchScore score : match.scores()) {
            lines.add(String.format(
                    Locale.ROOT,
                    "  %5d %6d %5d %4d  %s",
                    match.placeOf(score),
                    score.total(),
                    score.rides(),
                    score.wins(),
                    score.name() + team(score).map(name -> " (" + name + ")").orElse("")));
        }
        return String.join(System.lineSeparator(), lines);
    }

    private static Optional<String> champion(MatchResult match) {
        return match.champion()
                .map(name -> match.scores().stream()
                        .findFirst()
                        .flatMap(StatusReport::team)
                        .orElse(name.toString()));
    }

    private static Optional<String> team(MatchScore score) {
        return score.team().stream().mapToObj(MatchResult.TEAM_NAMES::get).findFirst();
    }
}
