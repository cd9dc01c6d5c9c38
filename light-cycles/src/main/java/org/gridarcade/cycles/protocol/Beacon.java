package org.gridarcade.cycles.protocol;

import java.util.Optional;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.text.Words;

/**
 * What a server that is open to its network announces once a second, so that clients can list it.
 *
 * @param host the name of the server's computer, for showing only
 */
public record Beacon(int port, Name host, Phase phase, int riders, int seats) {
    /** Where beacons are broadcast to. */
    public static final int PORT = 24062;

    public String text() {
        return "CYCLES " + Protocol.VERSION + " " + port + " " + host + " " + phase + " " + riders + " " + seats;
    }

    /** Reads a datagram; empty if it is not a beacon. */
    public static Optional<Beacon> parse(String datagram) {
        Words words = Words.of(datagram, ProtocolException::new);
        try {
            if (!words.keyword().equals("CYCLES") || words.count("a version") < 1) {
                return Optional.empty();
            }
            return Optional.of(new Beacon(
                    words.number("a port", 1, 65_535),
                    Name.of(words.next("a name")),
                    Phase.valueOf(words.keyword()),
                    words.number("riders", 0, Grid.MAX_RIDERS),
                    words.number("seats", 0, Grid.MAX_RIDERS)));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
