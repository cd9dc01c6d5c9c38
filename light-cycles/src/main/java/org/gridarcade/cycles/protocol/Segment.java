package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.StringJoiner;

/**
 * The part of a datagram that carries a {@link Link}'s lines.
 *
 * @param received how many of the other side's lines the sender has, without a gap
 * @param first how many of the sender's lines come before these
 */
public record Segment(int received, int first, List<String> lines) {
    /** What confirms as much, and leaves its own lines to be sent again. */
    public Segment withoutLines() {
        return new Segment(received, first, List.of());
    }

    /** A whole datagram, whose header begins with {@code start}. */
    String text(String start) {
        StringJoiner text = new StringJoiner("\n").add(start + " " + received + " " + first);
        lines.forEach(text::add);
        return text.toString();
    }
}
