package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Place;

/** A room's settings, host, lineup and match at one moment, written as the notices that each player is shown. */
final class RoomReport {
    /** As many names as are sure to fit a datagram. */
    private static final int NAMES_PER_NOTICE = 30;

    private static final int SCORES_PER_NOTICE = 18;

    private final RoomParts room;
    private final Permissions permissions;
    private final Map<Entrant, Place> places;
    private final Optional<Name> hostName;
    private final List<String> settings;
    private final List<String> lock;
    private final List<String> wait;
    private final List<String> teams;
    private final List<String> votes;
    private final List<String> bots;
    private final List<Name> waiting;
    private final List<String> nextGame;
    private final List<String> match;
    private final List<String> lastResult;

    /**
     * Writes once what is the same for every player.
     *
     * @param timer what is left on the timer that starts the next game
     */
    RoomReport(RoomParts room, RoundSequence rounds, Permissions permissions, OptionalInt timer) {
        this.room = room;
        this.permissions = permissions;
        places = Places.of(room.lineup(), room.match(), rounds.lobby().settings());
        hostName = permissions
                .actingHost()
                .flatMap(host -> permissions.entrantsOf(host).stream().findFirst())
                .map(Entrant::name);
        settings = rounds.lobby().settings().notice(room.match().target()).lines();
        lock = new Notice.Lock(room.players().isLocked()).lines();
        wait = new Notice.Wait(rounds.waitingFor()).lines();
        teams = IntStream.range(0, rounds.lobby().settings().teams())
                .mapToObj(team -> new Notice.Members(team, first(room.roster().members(team))).text())
                .toList();
        votes = votes(rounds.lobby().vote()).lines();
        bots = bots(rounds).lines();
        waiting = places.keySet().stream()
                .filter(entrant -> !permissions.next().has(entrant))
                .map(Entrant::name)
                .toList();
        nextGame = nextGame(rounds, timer).lines();
        match = table(room.match().notice(), room.match().result(), Notice.Points::new);
        lastResult = room.match()
                .lastResult()
                .map(last -> table(
                        new Notice.Finished(
                                last.target(), last.rounds(), last.champion().orElseThrow()),
                        last,
                        Notice.Standings::new))
                .orElse(List.of());
    }

    /** A player's notices, always in the same order. A part that has changed is sent whole. */
    List<List<String>> partsFor(Player player) {
        boolean isHost = permissions.isHost(player);
        List<Name> queue = isHost ? waiting : List.of();
        List<Name> barred = isHost ? room.players().barredNames(room.host().isStandIn(player)) : List.of();
        return List.of(
                settings,
                host(player).lines(),
                lock,
                wait,
                teams,
                votes,
                bots,
                nextGame,
                new Notice.Queue(first(queue)).lines(),
                new Notice.Barred(first(barred)).lines(),
                places(player).lines(),
                match,
                lastResult,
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
                waiting.size(),
                rounds.lobby().watchers(),
                rounds.lobby().seat(next).stream()
                        .map(seat -> new NextRider(seat.rider(), readiness(seat.entrant()), seat.team()))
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

    private Notice votes(BotVote vote) {
        Map<Name, Optional<String>> levels = new LinkedHashMap<>();
        permissions.next().people().stream()
                .filter(entrant -> permissions.isVoteOpen() && entrant.owner().hasSecret())
                .forEach(entrant ->
                        levels.put(entrant.name(), vote.of(entrant.owner()).map(Level::toString)));
        return new Notice.Votes(levels);
    }

    private static List<String> table(Notice heading, MatchResult result, Function<List<MatchScore>, Notice> rows) {
        List<String> lines = new ArrayList<>(heading.lines());
        List<MatchScore> scores = result.scores();
        for (int from = 0; from < scores.size(); from += SCORES_PER_NOTICE) {
            lines.add(rows.apply(scores.subList(from, Math.min(scores.size(), from + SCORES_PER_NOTICE)))
                    .text());
        }
        return lines;
    }
}
