package org.gridarcade.cycles.protocol;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * One end of a conversation over datagrams, which delivers each line exactly once and in order. Lines are numbered, and
 * sent again until the other end has counted them. When to send is the caller's choice.
 */
public final class Link {
    /** The most segments that are sent at one time, which paces a long catch-up. */
    private static final int WINDOW_SEGMENTS = 8;

    /** What a datagram needs besides its lines. */
    private static final int HEADER_BYTES = 80;

    private static final int MAX_EARLY_SEGMENTS = 2 * WINDOW_SEGMENTS;

    private final int segmentBytes;
    private final Deque<String> unconfirmed = new ArrayDeque<>();
    private int confirmed;
    private int sent;
    private int backlogCharacters;

    /** Segments that came after a gap, by their first line. */
    private final NavigableMap<Integer, Segment> early = new TreeMap<>();

    private int received;

    /**
     * Opens one end.
     *
     * @param datagramBytes the size that this end's datagrams must keep to
     */
    public Link(int datagramBytes) {
        segmentBytes = datagramBytes - HEADER_BYTES;
    }

    public void add(String line) {
        unconfirmed.add(line);
        backlogCharacters += line.length() + 1;
    }

    /** The size of the lines that the other end has not confirmed. */
    public int backlogCharacters() {
        return backlogCharacters;
    }

    /** The oldest unconfirmed lines, sent before or not; or an empty segment, which still confirms what came. */
    public List<Segment> everything() {
        List<Segment> window = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        int first = confirmed;
        int bytes = 0;
        for (String line : unconfirmed) {
            int size = Protocol.bytes(line) + 1;
            if (bytes + size > segmentBytes && !lines.isEmpty()) {
                if (window.size() == WINDOW_SEGMENTS - 1) {
                    break;
                }
                window.add(new Segment(received, first, lines));
                first += lines.size();
                lines = new ArrayList<>();
                bytes = 0;
            }
            lines.add(line);
            bytes += size;
        }
        window.add(new Segment(received, first, lines));
        sent = Math.max(sent, first + lines.size());
        return window;
    }

    /** Those segments of {@link #everything} that hold a line never sent before. */
    public List<Segment> news() {
        int sentBefore = sent;
        if (sentBefore == confirmed + unconfirmed.size()) {
            return List.of();
        }
        List<Segment> window = everything();
        window.removeIf(segment -> segment.first() + segment.lines().size() <= sentBefore);
        return window;
    }

    /** How many of a segment's lines have not been delivered yet. */
    public int unseenLines(Segment segment) {
        return Math.max(
                0,
                Math.min(
                        segment.lines().size(),
                        segment.first() + segment.lines().size() - received));
    }

    /** Takes in a segment from the other end, and returns the lines that are now next in order. */
    public List<String> receive(Segment segment) {
        while (confirmed < Math.min(segment.received(), sent)) {
            backlogCharacters -= unconfirmed.remove().length() + 1;
            confirmed++;
        }
        if (segment.lines().isEmpty()) {
            return List.of();
        }
        early.merge(
                segment.first(),
                segment,
                (a, b) -> a.lines().size() >= b.lines().size() ? a : b);
        List<String> next = new ArrayList<>();
        while (!early.isEmpty() && early.firstKey() <= received) {
            Segment oldest = early.pollFirstEntry().getValue();
            for (int i = received - oldest.first(); i < oldest.lines().size(); i++) {
                next.add(oldest.lines().get(i));
                received++;
            }
        }
        if (early.size() > MAX_EARLY_SEGMENTS) {
            early.pollLastEntry();
        }
        return next;
    }
}
