package org.gridarcade.cycles.server;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;

/** A room as it is seen from outside: by classic clients, in the list of rooms, and by the operator. */
final class RoomSummary {
    private RoomSummary() {}

    static Reply.State state(RoundSequence rounds) {
        if (rounds.isAt(Round.Stage.OVER)) {
            return new Reply.State(
                    Phase.GAME_OVER, rounds.round().orElseThrow().outcome().winner());
        } else if (rounds.lobby().settings().isIdle()) {
            return new Reply.State(Phase.IDLE);
        }
        return new Reply.State(rounds.isBeforeStart() ? Phase.WAITING : Phase.PLAYING);
    }

    /** A room with a host or regulars is hardly ever in its lobby, so it lists the next game's people and seats. */
    static RoomListing listing(RoomCode code, RoomParts parts, RoundSequence rounds) {
        NextGame next = rounds.lobby().next();
        Phase phase = state(rounds).phase();
        if (rounds.round().isPresent() && !parts.host().isHosted() && !next.has(Entrant.Kind.REGULAR)) {
            return new RoomListing(
                    code, phase, rounds.seats().size(), rounds.seats().size(), 0);
        }
        // Seats that are listed as free while WAITING can be had at once, which in a countdown they cannot.
        return new RoomListing(
                code,
                rounds.isAt(Round.Stage.COUNTDOWN) ? Phase.PLAYING : phase,
                next.heat().size(),
                next.seats(),
                parts.lineup().size() - next.heat().size());
    }

    static RoomStatus status(RoomParts parts, RoundSequence rounds) {
        RoomSettings settings = rounds.lobby().settings();
        List<Entrant> seated = rounds.isAt(Round.Stage.OVER) ? List.of() : Seat.entrants(rounds.seats());
        return new RoomStatus(
                settings.notice(parts.match().target()),
                rounds.waitingFor(),
                parts.players().isLocked(),
                parts.lineup().order().stream()
                        .map(Turn::entrant)
                        .distinct()
                        .filter(entrant -> !seated.contains(entrant))
                        .map(Entrant::name)
                        .toList(),
                parts.players().barredNames(false),
                IntStream.range(0, settings.teams())
                        .mapToObj(parts.roster()::members)
                        .toList(),
                parts.match().result(),
                parts.match().lastResult());
    }
}
