package org.gridarcade.cycles.client;

/** Eases one cycle from where it was drawn to where it turns out to be, instead of letting it jump. */
final class PositionSmoother {
    /** The share of an error that is left after one frame. */
    private static final double ERROR_LEFT_PER_FRAME = 0.45;

    private static final double MAX_GAP_FRAMES = 4;
    private static final double NEGLIGIBLE_PIXELS = 0.25;

    private double time = Double.NEGATIVE_INFINITY;
    private double x;
    private double y;

    void follow(PredictedPath path, double now) {
        boolean continues = now >= time && now - time <= MAX_GAP_FRAMES;
        double left = Math.pow(ERROR_LEFT_PER_FRAME, now - time);
        x = path.x(now) + (continues ? unlessNegligible((x - path.x(time)) * left) : 0);
        y = path.y(now) + (continues ? unlessNegligible((y - path.y(time)) * left) : 0);
        time = now;
    }

    private static double unlessNegligible(double error) {
        return Math.abs(error) < NEGLIGIBLE_PIXELS ? 0 : error;
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }
}
