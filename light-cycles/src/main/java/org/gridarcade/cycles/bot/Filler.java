package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/**
 * Fills a rider's {@link Home} by following the wall on its right, to the pixel. A cycle turns only between frames, so
 * ending one exactly at a wall costs speed, and at the time limit the longest wall wins. It therefore pays for tight
 * turns only as far as its room is short, and slows down only when even they would not make the room last.
 */
final class Filler {
    /** The share of its room that a rider can expect to use. */
    private static final double USABLE = 0.75;

    /** Lanes are laid this much closer than seems needed, since room that narrows is cut in two sooner or later. */
    private static final double RESERVE = 1.5;

    /** A move that keeps this share of the room, but for the crossings that it rides on, has cut off little. */
    private static final double KEPT = 0.98;

    /** With no time limit, the room is made to last this long from any moment. */
    private static final int ENDLESS_FRAMES = 300 * Grid.FRAMES_PER_SECOND;

    private Filler() {}

    /** Chooses a move of one frame, and takes what it costs out of the home. */
    static Move choose(CycleForecast forecast, Home home) {
        home.update(forecast);
        double roomPerFrame = USABLE * home.area() / forecast.framesLeft().orElse(ENDLESS_FRAMES);
        int floor = forecast.speedFloor();
        int speed = (int) Math.max(floor, Math.min(Grid.MAX_SPEED, roomPerFrame));
        // Accepting frames that are up to n pixels short lays lanes that are on average speed / (n + 1) apart.
        int shortest = Math.max(floor, speed - (int) (RESERVE * speed * speed / Math.max(1, roomPerFrame)));
        Set<Move> moves = new LinkedHashSet<>(alongWall(forecast, speed, shortest));
        Move best = new Move(forecast.cycle().heading(), speed, speed);
        long[] kept = null;
        for (int pass = 0; pass < 2; pass++) {
            for (Move move : moves) {
                long[] region = home.regionAfter(move, forecast);
                int riddenOn = 1 + move.pixels() / home.pitch();
                if (Lattice.count(region) >= KEPT * home.crossings() - riddenOn) {
                    home.shrinkTo(region);
                    return move;
                } else if (kept == null || KEPT * Lattice.count(region) - 1 > Lattice.count(kept)) {
                    best = move;
                    kept = region;
                }
            }
            moves = new LinkedHashSet<>(alongWall(forecast, speed, floor));
            moves.addAll(ontoLines(forecast, home, speed));
        }
        home.shrinkTo(kept == null ? new long[Lattice.ROWS] : kept);
        return best;
    }

    /** The moves of at least some length, those that keep closest to the wall first. One ends where the wall does. */
    private static List<Move> alongWall(CycleForecast forecast, int speed, int shortest) {
        List<Move> moves = new ArrayList<>();
        Pixel here = forecast.position();
        for (Heading heading : fromRightToLeft(forecast)) {
            int run = forecast.clearRun(here, heading, speed);
            IntStream.range(shortest, run)
                    .filter(pixels ->
                            forecast.clearRun(here.plus(heading, pixels), heading.clockwise(), shortest) == shortest)
                    .findFirst()
                    .ifPresent(pixels -> moves.add(new Move(heading, pixels, pixels)));
            if (run >= shortest) {
                moves.add(new Move(heading, run, run));
            }
        }
        return moves;
    }

    /** The moves towards the lattice's lines, on which the way to the rest of the home is known to lie. */
    private static List<Move> ontoLines(CycleForecast forecast, Home home, int speed) {
        List<Move> moves = new ArrayList<>();
        for (Heading heading : fromRightToLeft(forecast)) {
            int pixels = Math.min(speed, home.pixelsToLine(forecast.position(), heading));
            if (pixels >= forecast.speedFloor() && forecast.clearRun(forecast.position(), heading, pixels) == pixels) {
                moves.add(new Move(heading, pixels, pixels));
            }
        }
        return moves;
    }

    private static List<Heading> fromRightToLeft(CycleForecast forecast) {
        Heading ahead = forecast.cycle().heading();
        return List.of(ahead.clockwise(), ahead, ahead.anticlockwise());
    }
}
