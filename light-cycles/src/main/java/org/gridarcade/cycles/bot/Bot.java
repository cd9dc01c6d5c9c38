package org.gridarcade.cycles.bot;

import java.util.List;
import org.gridarcade.cycles.rules.Order;

/** Decides one rider's commands for one game. The same seed and sights always give the same orders. */
@FunctionalInterface
public interface Bot {
    /**
     * Decides what to do. It is asked whenever frames have arrived, usually two at a time, and only while it rides.
     *
     * @return orders for frames from {@link Sight#firstFrame} on, earliest first; they cannot be taken back
     */
    List<Order> think(Sight sight);

    /** Whether the bot found, when it last thought, that no rival shares its room. */
    default boolean isSealedOff() {
        return false;
    }
}
