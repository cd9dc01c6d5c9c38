package org.gridarcade.cycles.client;

import java.util.Set;
import org.gridarcade.cycles.protocol.Feature;

/**
 * What a server can do, so that a user interface offers and claims no more.
 *
 * @param hasRooms whether rooms can be listed, created, entered and filled with bots, and a seat given up
 * @param listsRiders whether the lobby gives the number of seats, who holds them, and their colours
 * @param sendsFullFrames whether a game comes with its countdown, every heading and each derez's cause, as a replay
 *     needs
 * @param stampsCommands whether a command can name the frame that it is for
 * @param features the optional features that are switched on for this connection
 */
public record Capabilities(
        boolean hasRooms, boolean listsRiders, boolean sendsFullFrames, boolean stampsCommands, Set<Feature> features) {
    /** A server that speaks only the classic protocol. */
    public static final Capabilities CLASSIC = new Capabilities(false, false, false, false, Set.of());

    /** A server that speaks the feed extension, with no optional feature. */
    public static final Capabilities FEED = feedWith(Set.of());

    public Capabilities {
        features = Set.copyOf(features);
    }

    static Capabilities feedWith(Set<Feature> features) {
        return new Capabilities(true, true, true, true, features);
    }
}
