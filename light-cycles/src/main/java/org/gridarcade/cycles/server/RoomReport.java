package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Place;

/** A room's settings, host, lineup and match at one moment, written as the notices that each player is shown. */
final class RoomReport {
    /** As many names as are sure to fit a datagram. */
    private static final int NAMES_PER_NOTICE = 30;

    private static final int SCORES_PER_NOTICE = 20;

    private final RoomParts room;
    private final Permissions permissions;
    private final Map<Entrant, Place> places;
    private final Optional<Name> hostName;
    private final List<String> settings;
    private final List<String> bots;
    private final List<String> nextGame;
    private final List<String> match;

    /**
     * Writes once what is the same for every player.
     *
     * @param timer what is left on the timer that starts the next game
     */
    RoomReport(RoomParts room, RoundSequence rounds, Permissions permissions, OptionalInt timer) {
        this.room = room;
        this.permissions = permissions;
        places = permissions.next().places();
        hostName = permissions
                .actingHost()
                .flatMap(host -> permissions.entrantsOf(host).stream().findFirst())
                .map(Entrant::name);
        settings = rounds.settings().notice(room.match().target()).lines();
        bots = bots(rounds).lines();
        nextGame = nextGame(rounds, timer).lines();
        match = RoomFeed.lines(match(room));
    }

    /** A player's notices, always in the same order. A part that has changed is sent whole. */
    List<List<String>> partsFor(Player player) {
        boolean isHost = permissions.isHost(player);
        List<Name> queue = isHost
                ? permissions.next().waiting().stream().map(Entrant::name).toList()
                : List.of();
        List<Name> barred = isHost ? room.players().barredNames(room.host().isStandIn(player)) : List.of();
        return List.of(
                settings,
                host(player).lines(),
                bots,
                nextGame,
                new Notice.Queue(first(queue)).lines(),
                new Notice.Barred(first(barred)).lines(),
                places(player).lines(),
                match,
                permissions.offeredTo(player).lines());
    }

    private static List<Name> first(List<Name> names) {
        return names.subList(0, Math.min(names.size(), NAMES_PER_NOTICE));
    }

    private Notice host(Player player) {
        Optional<Player> acting = permissions.actingHost();
        if (acting.isEmpty()) {
            Notice.Host.Who who = permissions.hasOperator() ? Notice.Host.Who.OPERATOR : Notice.Host.Who.NOBODY;
            return new Notice.Host(who, Optional.empty(), false);
        }
        Notice.Host.Who who = permissions.isHost(player) ? Notice.Host.Who.YOU : Notice.Host.Who.OTHER;
        return new Notice.Host(who, hostName, room.host().isStandIn(acting.get()));
    }

    private Notice places(Player player) {
        return new Notice.Places(permissions.entrantsOf(player).stream()
                .filter(entrant -> entrant.is(Entrant.Kind.REGULAR))
                .map(entrant -> room.lineup().isPlaying(entrant)
                        ? new Place(entrant.name(), OptionalInt.empty(), 0)
                        : Objects.requireNonNull(places.get(entrant)))
                .toList());
    }

    private static Notice bots(RoundSequence rounds) {
        Map<Name, String> levels = new LinkedHashMap<>();
        rounds.round()
                .ifPresent(round -> round.seats().stream()
                        .filter(seat -> seat.entrant().is(Entrant.Kind.BOT))
                        .forEach(seat -> levels.put(
                                seat.rider().name(), round.settings().level().toString())));
        return new Notice.Bots(levels);
    }

    private Notice nextGame(RoundSequence rounds, OptionalInt timer) {
        NextGame next = permissions.next();
        return new Notice.Next(
                next.missing() > 0 ? OptionalInt.empty() : timer,
                next.missing(),
                next.waiting().size(),
                rounds.watchers(),
                rounds.seat(next, rounds.settings().level()).stream()
                        .map(seat -> new NextRider(seat.rider(), readiness(seat.entrant())))
                        .toList());
    }

    private NextRider.Readiness readiness(Entrant entrant) {
        if (entrant.is(Entrant.Kind.BOT)) {
            return NextRider.Readiness.BOT;
        } else if (permissions.isRiding(entrant::equals)) {
            return NextRider.Readiness.RIDING;
        }
        return entrant.isReady() ? NextRider.Readiness.READY : NextRider.Readiness.WAITING;
    }

    private static List<Notice> match(RoomParts room) {
        List<Notice> notices = new ArrayList<>(List.of(room.match().notice()));
        List<MatchScore> scores = scores(room);
        for (int from = 0; from < scores.size(); from += SCORES_PER_NOTICE) {
            notices.add(new Notice.Points(scores.subList(from, Math.min(scores.size(), from + SCORES_PER_NOTICE))));
        }
        return notices;
    }

    /** The match's table, best first. */
    static List<MatchScore> scores(RoomParts room) {
        return room.match().rows().stream()
                .map(row ->
                        new MatchScore(row.entrant().name(), row.total(), row.gained(), presence(room, row.entrant())))
                .toList();
    }

    private static MatchScore.Presence presence(RoomParts room, Entrant entrant) {
        if (entrant.is(Entrant.Kind.BOT)) {
            return MatchScore.Presence.BOT;
        }
        return room.lineup().contains(entrant) || room.lineup().isPlaying(entrant)
                ? MatchScore.Presence.HERE
                : MatchScore.Presence.AWAY;
    }
}
