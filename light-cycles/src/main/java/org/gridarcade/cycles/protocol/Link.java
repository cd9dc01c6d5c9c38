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
    /** The most parcels that are sent at one time, which paces a long catch-up. */
    private static final int WINDOW_PARCELS = 8;

    /** What a datagram needs besides its lines. */
    private static final int HEADER_BYTES = 80;

    private static final int MAX_EARLY_PARCELS = 2 * WINDOW_PARCELS;

    private final int parcelBytes;
    private final Deque<String> unconfirmed = new ArrayDeque<>();
    private int confirmed;
    private int sent;
    private int backlogCharacters;

    /** Parcels that came after a gap, by their first line. */
    private final NavigableMap<Integer, Parcel> early = new TreeMap<>();

    private int received;

    /**
     * Opens one end.
     *
     * @param datagramBytes the size that this end's datagrams must keep to
     */
    public Link(int datagramBytes) {
        parcelBytes = datagramBytes - HEADER_BYTES;
    }

    public void add(String line) {
        unconfirmed.add(line);
        backlogCharacters += line.length() + 1;
    }

    /** The size of the lines that the other end has not confirmed. */
    public int backlogCharacters() {
        return backlogCharacters;
    }

    /** The oldest unconfirmed lines, sent before or not; or an empty parcel, which still confirms what came. */
    public List<Parcel> everything() {
        List<Parcel> window = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        int first = confirmed;
        int bytes = 0;
        for (String line : unconfirmed) {
            int size = Protocol.bytes(line) + 1;
            if (bytes + size > parcelBytes && !lines.isEmpty()) {
                if (window.size() == WINDOW_PARCELS - 1) {
                    break;
                }
                window.add(new Parcel(received, first, lines));
                first += lines.size();
                lines = new ArrayList<>();
                bytes = 0;
            }
            lines.add(line);
            bytes += size;
        }
        window.add(new Parcel(received, first, lines));
        sent = Math.max(sent, first + lines.size());
        return window;
    }

    /** Those parcels of {@link #everything} that hold a line never sent before. */
    public List<Parcel> news() {
        int sentBefore = sent;
        if (sentBefore == confirmed + unconfirmed.size()) {
            return List.of();
        }
        List<Parcel> window = everything();
        window.removeIf(parcel -> parcel.first() + parcel.lines().size() <= sentBefore);
        return window;
    }

    /** How many of a parcel's lines have not been delivered yet. */
    public int unseenLines(Parcel parcel) {
        return Math.max(
                0,
                Math.min(parcel.lines().size(), parcel.first() + parcel.lines().size() - received));
    }

    /** Takes in a parcel from the other end, and returns the lines that are now next in order. */
    public List<String> receive(Parcel parcel) {
        while (confirmed < Math.min(parcel.received(), sent)) {
            backlogCharacters -= unconfirmed.remove().length() + 1;
            confirmed++;
        }
        if (parcel.lines().isEmpty()) {
            return List.of();
        }
        early.merge(
                parcel.first(), parcel, (a, b) -> a.lines().size() >= b.lines().size() ? a : b);
        List<String> next = new ArrayList<>();
        while (!early.isEmpty() && early.firstKey() <= received) {
            Parcel oldest = early.pollFirstEntry().getValue();
            for (int i = received - oldest.first(); i < oldest.lines().size(); i++) {
                next.add(oldest.lines().get(i));
                received++;
            }
        }
        if (early.size() > MAX_EARLY_PARCELS) {
            early.pollLastEntry();
        }
        return next;
    }
}
