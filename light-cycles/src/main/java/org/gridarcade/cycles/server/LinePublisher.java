package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.gridarcade.cycles.rules.Grid;

/** Keeps track of what a room's clients with the feature {@code line} were told, and works out what is new to each. */
final class LinePublisher {
    private final Room room;
    private final SeatLine line;
    private final ChangeFlag changes;
    private final Map<Session, LineReport.Notices> told = new LinkedHashMap<>();
    private OptionalInt toldTimer = OptionalInt.empty();

    LinePublisher(Room room, SeatLine line, ChangeFlag changes) {
        this.room = room;
        this.line = line;
        this.changes = changes;
    }

    /** The session is told everything afresh. */
    void subscribe(Session session) {
        told.put(session, LineReport.Notices.NONE);
        changes.raise();
    }

    void unsubscribe(Session session) {
        told.remove(session);
    }

    /** Those who have been here longest first. */
    List<Session> sessions() {
        return List.copyOf(told.keySet());
    }

    /** The lines that each peer has yet to be sent. From now on they count as sent. */
    Map<Peer, List<String>> takeNews() {
        if (told.isEmpty()) {
            return Map.of();
        }
        OptionalInt timer = inWholeSeconds(room.starter().framesLeft());
        if (!changes.take() && timer.equals(toldTimer)) {
            return Map.of();
        }
        toldTimer = timer;
        LineReport report = new LineReport(room, line, timer);
        Map<Peer, List<String>> news = new HashMap<>();
        for (Map.Entry<Session, LineReport.Notices> entry : told.entrySet()) {
            Session session = entry.getKey();
            List<String> lines = new ArrayList<>();
            session.takeDropped().forEach(notice -> lines.add(notice.text()));
            LineReport.Notices latest = report.noticesFor(session);
            lines.addAll(latest.changedSince(entry.setValue(latest)));
            session.peer().ifPresent(peer -> news.put(peer, lines));
        }
        return news;
    }

    /** Rounds up, so that the notice changes once a second. */
    private static OptionalInt inWholeSeconds(OptionalInt frames) {
        return frames.isEmpty()
                ? frames
                : OptionalInt.of(frames.getAsInt() + Math.floorMod(-frames.getAsInt(), Grid.FRAMES_PER_SECOND));
    }
}
