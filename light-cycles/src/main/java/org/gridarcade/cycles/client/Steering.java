package org.gridarcade.cycles.client;

import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Order;

/** How commands are timed and cycles predicted, which depends on whether the server accepts frame stamps. */
enum Steering {
    /**
     * Client-side prediction. The picture runs a round trip ahead of the server's frames, and each command is stamped
     * with the frame on screen, so it reaches the server just as that frame is due.
     */
    STAMPED,

    /**
     * A classic server obeys a command when it arrives, and never says in which frame. The picture shows only what the
     * server has broadcast.
     */
    CLASSIC;

    /** A stamped command has to reach the server this long before its frame, to allow for jitter. */
    private static final double MARGIN_FRAMES = 0.5;

    private static final int MAX_LEAD_FRAMES = 10;
    private static final int MAX_PREDICTED_FRAMES = 16;

    /** Broadcast frames are shown a frame after they were played, and the server is about to play another. */
    private static final int BROADCAST_LAG_FRAMES = 2;

    /** How long after the expected frame a classic command may still take effect. */
    private static final int MAX_DELAY_FRAMES = 5;

    /** How many frames ahead of the server's latest a rider's picture runs. */
    double leadFrames(long roundTripNanos) {
        return this == CLASSIC ? 0 : Math.min(MAX_LEAD_FRAMES, FrameClock.inFrames(roundTripNanos) + MARGIN_FRAMES);
    }

    /** For how many frames cycles move on when no frames arrive, before the picture waits. */
    int maxPredictedFrames() {
        return this == CLASSIC ? BROADCAST_LAG_FRAMES : MAX_PREDICTED_FRAMES;
    }

    /**
     * The frame for a command that is given now.
     *
     * @param confirmedFrame the latest that has arrived
     * @param clockTime the game's time now, in frames
     * @param shownTime the time of the last picture, in frames
     */
    int nextFrame(int confirmedFrame, double clockTime, double shownTime) {
        if (this == CLASSIC) {
            return confirmedFrame + BROADCAST_LAG_FRAMES;
        }
        // If the last picture is too old, the frame after it can no longer be reached in time.
        int lastUnreachable = (int) Math.floor(clockTime - MARGIN_FRAMES);
        return Math.max(Math.max((int) Math.round(shownTime), lastUnreachable), confirmedFrame) + 1;
    }

    /** The frame in which an order should take effect on this predicted cycle; empty if the rules will refuse it. */
    OptionalInt dueFrame(Cycle predicted, Order order) {
        return this == CLASSIC ? OptionalInt.of(order.frame()) : predicted.steer(order.command(), order.frame());
    }

    Request.Steer request(Name rider, Order order) {
        return new Request.Steer(
                rider, order.command(), this == CLASSIC ? OptionalInt.empty() : OptionalInt.of(order.frame()));
    }

    /** Whether a confirmed frame is sure to include an order that the server has accepted. */
    boolean isIncluded(Order accepted, int confirmedFrame) {
        return accepted.frame() + (this == CLASSIC ? MAX_DELAY_FRAMES : 0) <= confirmedFrame;
    }

    /** Whether a pending order counts when looking ahead. A stamped one that is late takes effect in a later frame. */
    boolean isUpcoming(Order pending, int confirmedFrame) {
        return this == STAMPED || pending.frame() > confirmedFrame;
    }

    /** The broadcast has positions only, so there a heading is known once the cycle moves. */
    boolean knowsHeading(CycleState confirmed) {
        return this == STAMPED || confirmed.speed() > 0;
    }
}
