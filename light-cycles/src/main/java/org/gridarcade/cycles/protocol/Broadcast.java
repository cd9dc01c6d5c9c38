package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.text.Words;

/** The classic multicast datagram: {@code name,x,y,wall} for every rider, frame after frame. */
public final class Broadcast {
    private static final Pattern START = Pattern.compile("\\s*[^\\s,]{1,64},\\d{1,4},\\d{1,4},(on|off)\\b");

    private Broadcast() {}

    /** One record of a datagram. */
    public record Position(Name name, int x, int y, boolean wallOn) {}

    public static String write(List<Frame> frames, List<Rider> riders) {
        return frames.stream()
                .flatMap(frame -> frame.cycles().stream())
                .map(cycle -> riders.get(cycle.rider()).name() + "," + cycle.x() + "," + cycle.y() + ","
                        + (cycle.wallOn() ? "on" : "off"))
                .collect(Collectors.joining(" "));
    }

    /**
     * Reads a datagram into frames. Nothing marks where a frame ends, but a name that comes again begins the next.
     *
     * @throws ProtocolException if any record cannot be read
     */
    public static List<List<Position>> read(String datagram) {
        List<List<Position>> frames = new ArrayList<>();
        Set<Name> inFrame = new HashSet<>();
        for (Position position : Words.of(datagram, ProtocolException::new).records(Broadcast::position)) {
            if (frames.isEmpty() || inFrame.contains(position.name())) {
                frames.add(new ArrayList<>());
                inFrame.clear();
            }
            inFrame.add(position.name());
            frames.get(frames.size() - 1).add(position);
        }
        return frames;
    }

    private static Position position(Words fields) {
        return new Position(Name.of(fields.next("a name")), fields.coordinate(), fields.coordinate(), fields.onOrOff());
    }

    /** Whether a datagram begins like a broadcast. */
    public static boolean resembles(String datagram) {
        return START.matcher(datagram).lookingAt();
    }
}
