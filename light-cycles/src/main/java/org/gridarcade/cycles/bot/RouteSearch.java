package org.gridarcade.cycles.bot;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Predicate;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Walls;
import org.jspecify.annotations.Nullable;

/**
 * Plans a ride that follows the wall, frame by frame, by depth-first search. A dead end stays marked once it has been
 * tried, so the search visits each pixel once at most, and where the room falls in two it finds the larger part.
 */
final class RouteSearch {
    /**
     * How closely to follow which wall. A cycle turns only between frames, so ending one exactly at a corner costs
     * speed. Frames that may be n pixels short lay lanes that are on average 10 / (n + 1) pixels apart.
     *
     * @param shortest the fewest pixels in a frame
     * @param hugsSteps whether to slow down for a step in the wall too. Passing one wide wastes room only once, since
     *     the next lap then finds it a whole number of frames long.
     */
    record Style(boolean hasWallOnRight, int shortest, boolean hugsSteps) {
        static final Style TIGHTEST = new Style(true, 1, true);

        Style mirrored() {
            return new Style(!hasWallOnRight, shortest, hugsSteps);
        }
    }

    /**
     * One frame of a route.
     *
     * @param turnedToWall whether the last turn was towards the wall
     */
    private record Step(
            @Nullable Step before, Pixel end, Heading heading, boolean turnedToWall, int frames, int pixels) {}

    private final Walls walls;
    private final BitSet tried = new BitSet(Grid.SIZE * Grid.SIZE);
    private final Predicate<Pixel> bounds;
    private final Style style;

    private RouteSearch(CycleForecast forecast, Predicate<Pixel> bounds, Style style) {
        walls = forecast.laidWalls();
        this.bounds = bounds;
        this.style = style;
        forecast.wallsToCome().forEach(wall -> mark(new Pixel(wall.x(), wall.y()), wall.heading(), wall.length()));
    }

    /** The first route found that lasts so many frames, or else the longest. */
    static Route find(CycleForecast forecast, Predicate<Pixel> bounds, Style style, int frames) {
        RouteSearch search = new RouteSearch(forecast, bounds, style);
        Step longest = new Step(null, forecast.position(), forecast.cycle().heading(), false, 0, 0);
        search.mark(longest.end, longest.heading, 0);
        for (Step step = longest; step != null && step.frames < frames; ) {
            Step next = search.after(step);
            step = next == null ? step.before : next;
            longest = next != null && next.pixels > longest.pixels ? next : longest;
        }
        Deque<Move> moves = new ArrayDeque<>();
        for (Step step = longest; step.before != null; step = step.before) {
            int pixels = step.pixels - step.before.pixels;
            moves.push(new Move(step.heading, pixels, pixels));
        }
        return new Route(forecast.position(), moves);
    }

    /** The frame not yet tried that keeps closest to the wall. */
    private @Nullable Step after(Step step) {
        Heading toWall = towardsWall(step.heading);
        Step next = ride(step, toWall, true);
        next = next != null ? next : ride(step, step.heading, step.turnedToWall);
        return next != null ? next : ride(step, toWall.opposite(), false);
    }

    private @Nullable Step ride(Step step, Heading heading, boolean turnedToWall) {
        int pixels = pixelsToRide(step.end, heading, turnedToWall);
        Pixel end = step.end.plus(heading, pixels);
        if (pixels == 0 || !bounds.test(end)) {
            return null;
        }
        mark(step.end, heading, pixels);
        return new Step(step, end, heading, turnedToWall, step.frames + 1, step.pixels + pixels);
    }

    /** A frame ends early at a corner, if that turns the same way as the one before and so is no mere step. */
    private int pixelsToRide(Pixel from, Heading heading, boolean turnedToWall) {
        int run = clearRun(from.x(), from.y(), heading, Grid.MAX_SPEED);
        if (turnedToWall || style.hugsSteps) {
            for (int pixels = style.shortest; pixels < run; pixels++) {
                int x = from.x() + pixels * heading.dx();
                int y = from.y() + pixels * heading.dy();
                if (clearRun(x, y, towardsWall(heading), style.shortest) == style.shortest) {
                    return pixels;
                }
            }
        }
        return run >= (!turnedToWall || style.hugsSteps ? style.shortest : Grid.MAX_SPEED) ? run : 0;
    }

    private Heading towardsWall(Heading heading) {
        return style.hasWallOnRight ? heading.clockwise() : heading.anticlockwise();
    }

    private int clearRun(int fromX, int fromY, Heading heading, int limit) {
        for (int run = 1; run <= limit; run++) {
            int x = fromX + run * heading.dx();
            int y = fromY + run * heading.dy();
            if (walls.blocks(x, y) || tried.get(y * Grid.SIZE + x)) {
                return run - 1;
            }
        }
        return limit;
    }

    /** Marks a straight ride, with both its ends. */
    private void mark(Pixel from, Heading heading, int pixels) {
        for (int i = 0; i <= pixels; i++) {
            tried.set((from.y() + i * heading.dy()) * Grid.SIZE + from.x() + i * heading.dx());
        }
    }
}
