package org.gridarcade.cycles.client;

import org.gridarcade.cycles.rules.Grid;

/**
 * The time in a game, in frames, that the player is shown. It runs ahead of the frames that have arrived by a lead, and
 * follows a change of lead by running a little fast or slow rather than by jumping.
 */
final class FrameClock {
    private static final double MAX_DRIFT = 0.15;
    private static final double JUMP_FRAMES = 6;

    /** When frame 0 would have arrived, judged by each recent frame. The earliest estimate is the least delayed. */
    private final Samples origins = new Samples(2 * Grid.FRAMES_PER_SECOND);

    private double time = Double.NaN;
    private long lastTick;

    void frameArrived(int frame, long now) {
        origins.add(now - frame * Grid.FRAME_NANOS);
    }

    void tick(long now, double leadFrames) {
        if (origins.size() == 0) {
            return;
        }
        double target = inFrames(now - origins.quantile(0)) + leadFrames;
        double elapsed = inFrames(now - lastTick);
        double error = target - (time + elapsed);
        double drift = MAX_DRIFT * elapsed;
        boolean jump = Double.isNaN(time) || Math.abs(error) > JUMP_FRAMES || time < 0;
        time = jump ? target : time + elapsed + Math.max(-drift, Math.min(drift, error));
        lastTick = now;
    }

    /** The time as of the last tick, or {@code otherwise} before any frame has arrived. */
    double time(double otherwise) {
        return Double.isNaN(time) ? otherwise : time;
    }

    static double inFrames(long nanos) {
        return (double) nanos / Grid.FRAME_NANOS;
    }
}
