package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomListing;

/** The list of a server's public rooms, which is kept fresh while it is open. */
public final class RoomBrowser {
    private static final long REFRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Client client;
    private final LongSupplier clock;
    private List<RoomListing> listed = List.of();
    private boolean isOpen;
    private boolean cameFromStart;
    private long refreshAt;

    RoomBrowser(Client client, LongSupplier clock) {
        this.client = client;
        this.clock = clock;
    }

    /** Opens or closes the list. */
    public void browse(boolean open) {
        isOpen = open;
        cameFromStart = false;
        refreshAt = clock.getAsLong();
    }

    /** Opens the list for a player who has not been shown a room, and so has none to go back to. */
    void browseFromStart() {
        browse(true);
        cameFromStart = true;
    }

    /** Whether the list is open over a room that the player was in. */
    boolean canGoBack() {
        return isOpen && !cameFromStart;
    }

    void tick() {
        if (isOpen && clock.getAsLong() - refreshAt >= 0) {
            refreshAt = clock.getAsLong() + REFRESH_NANOS;
            client.send(
                    Request.Simple.ROOMS,
                    reply -> listed = reply instanceof Reply.Okay okay ? RoomListing.all(okay) : listed);
        }
    }

    public List<RoomListing> listed() {
        return listed;
    }

    boolean isOpen() {
        return isOpen;
    }
}
