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

    /** Asks the bot to think less for the rest of the game, because it has answered late. */
    default void hurry() {}
}
