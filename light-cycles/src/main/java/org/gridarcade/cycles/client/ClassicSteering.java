package org.gridarcade.cycles.client;

import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Order;

/**
 * Steering on a classic server, which obeys a command when it arrives and never says in which frame. The picture shows
 * only what the server has broadcast.
 */
final class ClassicSteering implements SteeringStrategy {
    /** Broadcast frames are shown a frame after they were played, and the server is about to play another. */
    private static final int BROADCAST_LAG_FRAMES = 2;

    /** How long after the expected frame a command may still take effect. */
    private static final int MAX_DELAY_FRAMES = 5;

    @Override
    public double leadFrames(long roundTripNanos) {
        return 0;
    }

    @Override
    public int maxPredictedFrames() {
        return BROADCAST_LAG_FRAMES;
    }

    @Override
    public int nextFrame(int confirmedFrame, double clockTime, double shownTime) {
        return confirmedFrame + BROADCAST_LAG_FRAMES;
    }

    @Override
    public OptionalInt dueFrame(Cycle predicted, Order order) {
        return OptionalInt.of(order.frame());
    }

    @Override
    public Request.Steer request(Name rider, Order order) {
        return new Request.Steer(rider, order.command(), OptionalInt.empty());
    }

    @Override
    public boolean isIncluded(Order accepted, int confirmedFrame) {
        return accepted.frame() + MAX_DELAY_FRAMES <= confirmedFrame;
    }

    @Override
    public boolean isUpcoming(Order pending, int confirmedFrame) {
        return pending.frame() > confirmedFrame;
    }

    @Override
    public boolean predictsCommands() {
        return false;
    }

    @Override
    public boolean knowsHeading(CycleState confirmed) {
        // The broadcast has positions only, so a heading is known once the cycle moves.
        return confirmed.speed() > 0;
    }
}
