package org.gridarcade.cycles.bot;

import java.util.ArrayDeque;
import java.util.Deque;

/** What is left of a planned ride, as one move a frame at the fastest. */
final class Route {
    private final Deque<Move> moves;
    private Pixel start;
    private int pixels;

    Route(Pixel start, Deque<Move> moves) {
        this.start = start;
        this.moves = moves;
        pixels = moves.stream().mapToInt(Move::pixels).sum();
    }

    static Route none() {
        return new Route(Pixel.CENTRE, new ArrayDeque<>());
    }

    int pixels() {
        return pixels;
    }

    /** Whether it goes on from where the cycle is, and no wall has been laid across its next frames. */
    boolean isClear(CycleForecast forecast, int frames) {
        if (moves.isEmpty() || !start.equals(forecast.position())) {
            return false;
        }
        Pixel from = start;
        for (Move move : moves.stream().limit(frames).toList()) {
            if (forecast.clearRun(from, move.heading(), move.pixels()) < move.pixels()) {
                return false;
            }
            from = from.plus(move.heading(), move.pixels());
        }
        return true;
    }

    /** Takes off the next frame, ridden no faster than this. */
    Move take(int speed) {
        Move move = moves.pop();
        int ridden = Math.min(speed, move.pixels());
        if (ridden < move.pixels()) {
            moves.push(new Move(move.heading(), move.pixels() - ridden, move.speed()));
        }
        start = start.plus(move.heading(), ridden);
        pixels -= ridden;
        return new Move(move.heading(), ridden, ridden);
    }
}
