package org.gridarcade.cycles.client;

import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Order;

/**
 * Steering with client-side prediction. The picture runs a round trip ahead of the server's frames, and each command is
 * stamped with the frame on screen, so it reaches the server just as that frame is due.
 */
final class StampedSteering implements SteeringStrategy {
    /** A command has to reach the server this long before its frame, to allow for jitter. */
    private static final double MARGIN_FRAMES = 0.5;

    private static final int MAX_LEAD_FRAMES = 10;
    private static final int MAX_PREDICTED_FRAMES = 16;

    @Override
    public double leadFrames(long roundTripNanos) {
        return Math.min(MAX_LEAD_FRAMES, FrameClock.inFrames(roundTripNanos) + MARGIN_FRAMES);
    }

    @Override
    public int maxPredictedFrames() {
        return MAX_PREDICTED_FRAMES;
    }

    @Override
    public int nextFrame(int confirmedFrame, double clockTime, double shownTime) {
        // If the last picture is too old, the frame after it can no longer be reached in time.
        int lastUnreachable = (int) Math.floor(clockTime - MARGIN_FRAMES);
        return Math.max(Math.max((int) Math.round(shownTime), lastUnreachable), confirmedFrame) + 1;
    }

    @Override
    public OptionalInt dueFrame(Cycle predicted, Order order) {
        return predicted.steer(order.command(), order.frame());
    }

    @Override
    public Request.Steer request(Name rider, Order order) {
        return new Request.Steer(rider, order.command(), OptionalInt.of(order.frame()));
    }

    @Override
    public boolean isIncluded(Order accepted, int confirmedFrame) {
        return accepted.frame() <= confirmedFrame;
    }

    @Override
    public boolean isUpcoming(Order pending, int confirmedFrame) {
        // An unanswered order whose frame has passed is late, and will take effect in a later frame.
        return true;
    }

    @Override
    public boolean predictsCommands() {
        return true;
    }

    @Override
    public boolean knowsHeading(CycleState confirmed) {
        return true;
    }
}
