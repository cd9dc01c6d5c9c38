package org.gridarcade.cycles.swing.flow;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.replay.Replay;

/**
 * All that the window needs of the world outside it.
 *
 * @param connector opens a connection without waiting for it
 */
public record WindowServices(
        Function<Endpoint, Client> connector,
        Hosting hosting,
        Supplier<SoloServerControl> solo,
        ReplaySaver replaySaver) {
    /** Saves replays. Never called on the Swing thread. */
    public interface ReplaySaver {
        /**
         * Saves a replay, and returns where.
         *
         * @throws IOException with a message for the player
         */
        Path save(Replay replay) throws IOException;
    }
}
