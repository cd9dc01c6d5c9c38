package org.gridarcade.cycles.protocol;

import java.util.List;

/**
 * The part of a datagram that carries a {@link Link}'s lines.
 *
 * @param received how many of the other side's lines the sender has, without a gap
 * @param first how many of the sender's lines come before these
 */
public record Parcel(int received, int first, List<String> lines) {
    String text() {
        StringBuilder text = new StringBuilder().append(received).append(' ').append(first);
        lines.forEach(line -> text.append('\n').append(line));
        return text.toString();
    }
}
