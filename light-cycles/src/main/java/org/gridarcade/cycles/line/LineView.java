package org.gridarcade.cycles.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Name;

/** What a client knows of one room's line, host and match. Begin a new one in each room. */
public final class LineView {
    /** More rows than a server's table has, so that a faulty server cannot fill the memory. */
    private static final int MAX_SCORES = 1000;

    private LineNotice.Setup setup = new LineNotice.Setup(0, 0, Level.NORMAL, 0);
    private LineNotice.HostedBy host = new LineNotice.HostedBy(LineNotice.HostedBy.Who.NOBODY, Optional.empty());
    private LineNotice.NextGame next = new LineNotice.NextGame(OptionalInt.empty(), 0, 0, 0, List.of());
    private List<Name> queue = List.of();
    private List<LinePlace> places = List.of();
    private LineNotice.MatchState match = new LineNotice.MatchState(0, 0, Optional.empty());
    private final List<MatchScore> scores = new ArrayList<>();

    /** Takes in a notice. {@code DROPPED} is an event and leaves no trace here; a {@code PLACES} follows it. */
    public void apply(LineNotice notice) {
        if (notice instanceof LineNotice.Setup latest) {
            setup = latest;
        } else if (notice instanceof LineNotice.HostedBy latest) {
            host = latest;
        } else if (notice instanceof LineNotice.NextGame latest) {
            next = latest;
        } else if (notice instanceof LineNotice.Queue latest) {
            queue = latest.names();
        } else if (notice instanceof LineNotice.Places latest) {
            places = latest.places();
        } else if (notice instanceof LineNotice.MatchState latest) {
            match = latest;
            scores.clear();
        } else if (notice instanceof LineNotice.Points points && scores.size() < MAX_SCORES) {
            scores.addAll(points.scores());
        }
    }

    public LineNotice.Setup setup() {
        return setup;
    }

    public LineNotice.HostedBy host() {
        return host;
    }

    /** Whether this client is the room's host. */
    public boolean isHost() {
        return host.who() == LineNotice.HostedBy.Who.YOU;
    }

    public LineNotice.NextGame next() {
        return next;
    }

    /** The first of those in line behind the next game's riders. Only the host is told. */
    public List<Name> queue() {
        return queue;
    }

    /** This client's own riders. */
    public List<LinePlace> places() {
        return places;
    }

    /** Empty unless the rider is one of this client's. */
    public Optional<LinePlace> placeOf(Name name) {
        return places.stream().filter(place -> place.name().equals(name)).findFirst();
    }

    public LineNotice.MatchState match() {
        return match;
    }

    /** The match's table, best first. */
    public List<MatchScore> scores() {
        return List.copyOf(scores);
    }
}
