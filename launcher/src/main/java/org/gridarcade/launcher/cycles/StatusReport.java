package org.gridarcade.launcher.cycles;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.server.Room;
import org.gridarcade.cycles.server.RoomStatus;
import org.gridarcade.cycles.server.Server;

/** The answer to the console's {@code status}: the main room's state, seats, line and match. */
final class StatusReport {
    private StatusReport() {}

    static String of(Server server) {
        Room room = server.room();
        RoomStatus status = room.status();
        List<String> lines = new ArrayList<>();
        lines.add(room.state().text() + ", " + room.riders().size() + " of " + room.players() + " seats taken"
                + (server.createdRooms() == 0 ? "" : "; other rooms: " + server.createdRooms()));
        room.riders().forEach(rider -> lines.add("  " + rider.name() + " " + rider.colour()));
        if (status.settings().bots() > 0) {
            lines.add("Bots for the free seats: " + status.settings().bots() + ", "
                    + status.settings().level());
        }
        addNames(lines, "In line: ", status.waiting());
        addNames(lines, "Barred: ", status.barred());
        if (status.match().target() > 0) {
            lines.add(heading(status.match()));
            status.match().scores().forEach(score -> lines.add("  " + score.name() + " " + score.total()));
        }
        return String.join(System.lineSeparator(), lines);
    }

    private static void addNames(List<String> lines, String label, List<Name> names) {
        if (!names.isEmpty()) {
            lines.add(label + names.stream().map(Name::toString).collect(Collectors.joining(", ")));
        }
    }

    private static String heading(MatchResult match) {
        return "First to " + match.target() + "; rounds played: " + match.rounds()
                + match.champion().map(name -> "; champion: " + name).orElse("");
    }
}
