package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.gridarcade.cycles.line.LineNotice;
import org.gridarcade.cycles.line.LinePlace;
import org.gridarcade.cycles.line.NextRider;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Grid;

/** Tells a room's clients with the feature {@code line} what has changed in its line, host, settings and match. */
final class LinePublisher {
    /** A second's worth of batches. */
    private static final int MAX_SKIPPED_BATCHES = 10;

    private final Room room;
    private final SeatLine line;

    /** What each client was told last, as groups of notices that are sent together. */
    private final Map<Session, List<List<LineNotice>>> told = new LinkedHashMap<>();

    /** Replaced only when it changes, so that comparing it for each client is a comparison of references. */
    private List<LineNotice> next = List.of();

    private int batchesToSkip;
    private int lastRidersLeft;

    LinePublisher(Room room, SeatLine line) {
        this.room = room;
        this.line = line;
    }

    /** The session is told everything afresh. */
    void subscribe(Session session) {
        told.put(session, List.of());
        markChanged();
    }

    void unsubscribe(Session session) {
        told.remove(session);
        markChanged();
    }

    /** Those who have been here longest first. */
    List<Session> sessions() {
        return List.copyOf(told.keySet());
    }

    /** Makes the next batch look for changes. */
    void markChanged() {
        batchesToSkip = 0;
    }

    /**
     * Sends what has changed. Looking for changes is costly and a game brings few, so during one it is done only after
     * a derez or {@link #markChanged}, and once a second.
     *
     * @param ridersLeft 0 between games
     */
    void publish(int ridersLeft) {
        if (ridersLeft > 0 && ridersLeft == lastRidersLeft && batchesToSkip > 0) {
            batchesToSkip--;
            return;
        }
        batchesToSkip = MAX_SKIPPED_BATCHES;
        lastRidersLeft = ridersLeft;
        if (!told.isEmpty()) {
            sendChanges();
        }
    }

    private void sendChanges() {
        UpcomingGame upcoming = room.assigner().upcomingGame();
        List<LineNotice> setup = List.of(room.settings().notice(room.match().target()));
        List<LineNotice> latest = List.of(nextGame(upcoming));
        if (!latest.equals(next)) {
            next = latest;
        }
        List<LineNotice> match = room.match().notices();
        Optional<Name> hostName = room.host()
                .holder()
                .flatMap(host -> line.heldBy(host).stream().findFirst())
                .map(Ticket::name);
        Map<Owner, List<LinePlace>> places = line.matching(Ticket::isRegular).stream()
                .collect(Collectors.groupingBy(
                        Ticket::owner, Collectors.mapping(ticket -> placeOf(ticket, upcoming), Collectors.toList())));
        IdentityHashMap<LineNotice, String> texts = new IdentityHashMap<>();
        for (Session session : sessions()) {
            LineNotice host = new LineNotice.HostedBy(room.host().seenBy(session), hostName);
            LineNotice own = new LineNotice.Places(places.getOrDefault(session, List.of()));
            tell(session, List.of(setup, List.of(host), next, List.of(own), match), texts);
        }
    }

    /** Most notices go to everyone, so {@code texts} keeps those that are already written. */
    private void tell(Session session, List<List<LineNotice>> groups, IdentityHashMap<LineNotice, String> texts) {
        List<List<LineNotice>> before = Objects.requireNonNullElse(told.replace(session, groups), List.of());
        List<LineNotice> news = new ArrayList<>(session.takeDropped());
        groups.stream().filter(group -> !before.contains(group)).forEach(news::addAll);
        if (!news.isEmpty()) {
            session.peer()
                    .ifPresent(peer -> peer.send(news.stream()
                            .map(notice -> texts.computeIfAbsent(notice, LineNotice::text))
                            .toList()));
        }
    }

    private LinePlace placeOf(Ticket ticket, UpcomingGame upcoming) {
        return room.assigner().isInPresentGame(ticket)
                ? new LinePlace(ticket.name(), OptionalInt.empty(), 0)
                : upcoming.placeOf(ticket);
    }

    private LineNotice.NextGame nextGame(UpcomingGame upcoming) {
        List<NextRider> riders = new ArrayList<>();
        upcoming.people().forEach(ticket -> riders.add(new NextRider(ticket.rider(), readiness(ticket))));
        room.bots().plan(upcoming).forEach(bot -> riders.add(new NextRider(bot, NextRider.Readiness.BOT)));
        OptionalInt timer =
                upcoming.missing() > 0 ? OptionalInt.empty() : room.starter().framesLeft();
        return new LineNotice.NextGame(
                timer.stream().map(LinePublisher::inWholeSeconds).findFirst(),
                upcoming.missing(),
                upcoming.queue().size() - upcoming.people().size(),
                room.attendance().watchers(),
                riders);
    }

    /** Rounds up, so that the notice changes once a second. */
    private static int inWholeSeconds(int frames) {
        return frames + Math.floorMod(-frames, Grid.FRAMES_PER_SECOND);
    }

    private NextRider.Readiness readiness(Ticket ticket) {
        if (room.assigner().isRiding(ticket)) {
            return NextRider.Readiness.RIDING;
        }
        return ticket.isReady() ? NextRider.Readiness.READY : NextRider.Readiness.WAITING;
    }
}
