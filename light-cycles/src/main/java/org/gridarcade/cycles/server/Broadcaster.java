package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Frame;

/**
 * Turns the main room's frames into the classic broadcast: one multicast datagram each time that the room sends its
 * news, which {@link Round#holdsNewsBack} allows after every second frame.
 */
final class Broadcaster {
    private final Consumer<String> multicast;
    private final List<Frame> unsent = new ArrayList<>();
    private List<Rider> riders = List.of();

    Broadcaster(Consumer<String> multicast) {
        this.multicast = multicast;
    }

    void hear(Notice notice) {
        if (notice instanceof Notice.Played played) {
            unsent.add(played.frame());
        } else if (notice instanceof Notice.Start start) {
            riders = start.riders();
            unsent.clear();
        }
    }

    /** Sends the frames since the last datagram, if there are any. */
    void send() {
        if (!unsent.isEmpty()) {
            multicast.accept(Broadcast.write(unsent, riders));
            unsent.clear();
        }
    }
}
