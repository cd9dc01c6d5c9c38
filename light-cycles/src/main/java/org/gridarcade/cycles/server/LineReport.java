package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Place;

/** A room's line, host, settings and match at one moment, written as notices. */
final class LineReport {
    /** As many names as are sure to fit a datagram. */
    private static final int MAX_QUEUE_NAMES = 30;

    private static final String EMPTY_QUEUE = new Notice.Queue(List.of()).text();

    /** The notices for one client. Those of the match stand together, since the first clears the others. */
    record Notices(String setup, String host, String next, String queue, String places, List<String> match) {
        static final Notices NONE = new Notices("", "", "", "", "", List.of());

        List<String> changedSince(Notices before) {
            List<String> changed = new ArrayList<>(List.of(setup, host, next, queue, places));
            changed.removeAll(List.of(before.setup, before.host, before.next, before.queue, before.places));
            if (!match.equals(before.match)) {
                changed.addAll(match);
            }
            return changed;
        }
    }

    private final Room room;
    private final UpcomingGame upcoming;
    private final Map<Owner, List<Ticket>> regulars;
    private final Optional<Name> hostName;
    private final String setup;
    private final String next;
    private final List<String> match;

    /** Writes once what is the same for every client. */
    LineReport(Room room, SeatLine line, OptionalInt timer) {
        this.room = room;
        upcoming = room.assigner().upcomingGame();
        regulars = line.matching(Ticket::isRegular).stream().collect(Collectors.groupingBy(Ticket::owner));
        hostName = room.host()
                .holder()
                .flatMap(host -> line.heldBy(host).stream().findFirst())
                .map(Ticket::name);
        setup = room.settings().notice(room.match().target()).text();
        next = nextGame(room, upcoming, timer).text();
        match = room.match().notices().stream().map(Notice::text).toList();
    }

    Notices noticesFor(Session session) {
        List<Place> places = regulars.getOrDefault(session, List.of()).stream()
                .map(this::placeOf)
                .toList();
        return new Notices(
                setup,
                new Notice.Host(room.host().seenBy(session), hostName, false).text(),
                next,
                room.host().isHeldBy(session) ? queue().text() : EMPTY_QUEUE,
                new Notice.Places(places).text(),
                match);
    }

    private Notice.Queue queue() {
        return new Notice.Queue(upcoming.waiting().stream()
                .limit(MAX_QUEUE_NAMES)
                .map(Ticket::name)
                .toList());
    }

    private Place placeOf(Ticket ticket) {
        return room.assigner().isInPresentGame(ticket)
                ? new Place(ticket.name(), OptionalInt.empty(), 0)
                : upcoming.placeOf(ticket);
    }

    private static Notice.Next nextGame(Room room, UpcomingGame upcoming, OptionalInt timer) {
        List<NextRider> riders = new ArrayList<>();
        upcoming.people().forEach(ticket -> riders.add(new NextRider(ticket.rider(), readiness(room, ticket))));
        room.bots().plan(upcoming).forEach(bot -> riders.add(new NextRider(bot, NextRider.Readiness.BOT)));
        return new Notice.Next(
                upcoming.missing() > 0 ? OptionalInt.empty() : timer,
                upcoming.missing(),
                upcoming.waiting().size(),
                room.attendance().watchers(),
                riders);
    }

    private static NextRider.Readiness readiness(Room room, Ticket ticket) {
        if (room.assigner().isRiding(ticket)) {
            return NextRider.Readiness.RIDING;
        }
        return ticket.isReady() ? NextRider.Readiness.READY : NextRider.Readiness.WAITING;
    }
}
