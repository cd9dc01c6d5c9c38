package org.gridarcade.cycles.client;

import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Order;

/** How commands are timed and cycles predicted, which depends on whether the server accepts frame stamps. */
sealed interface SteeringStrategy permits StampedSteering, ClassicSteering {
    /** How many frames ahead of the server's latest a rider's picture runs. */
    double leadFrames(long roundTripNanos);

    /** For how many frames cycles move on when no frames arrive, before the picture waits. */
    int maxPredictedFrames();

    /**
     * The frame for a command that is given now.
     *
     * @param confirmedFrame the latest that has arrived
     * @param clockTime the game's time now, in frames
     * @param shownTime the time of the last picture, in frames
     */
    int nextFrame(int confirmedFrame, double clockTime, double shownTime);

    /** The frame in which an order should take effect on this predicted cycle; empty if the rules will refuse it. */
    OptionalInt dueFrame(Cycle predicted, Order order);

    /** The request that gives a rider's order to the server. */
    Request.Steer request(Name rider, Order order);

    /** Whether a confirmed frame is sure to include an order that the server has accepted. */
    boolean isIncluded(Order accepted, int confirmedFrame);

    /** Whether an order that is still pending should count when looking ahead from a confirmed frame. */
    boolean isUpcoming(Order pending, int confirmedFrame);

    /** Whether the picture shows the player's commands before the server has confirmed them. */
    boolean predictsCommands();

    /** Whether a confirmed cycle's heading is the real one. */
    boolean knowsHeading(CycleState confirmed);
}
