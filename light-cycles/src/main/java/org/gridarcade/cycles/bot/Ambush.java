package org.gridarcade.cycles.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Route.Corner;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/**
 * Plans the last dash at a prey. A circling one gets a wall across its lap. A slow one is overtaken close to its
 * side and cut off, and the hunter rides back along its other side, which leaves it nowhere to turn.
 */
final class Ambush {
    /** The longest dash, in frames. The prey may do anything in the meantime. */
    private static final int MAX_FRAMES = 20;

    private static final int RANGE_PIXELS = 120;

    /** How far a dash runs beside or past its prey. */
    private static final int RUN_PIXELS = 20;

    private static final int CUTS_TRIED = 8;

    /** The cells that the hunter must be able to reach afterwards. */
    private static final int ROOM_TO_LEAVE = 100;

    private final CycleForecast forecast;
    private final List<RivalTrack> rivals;
    private final Voronoi voronoi;
    private final int pitch;
    private final int clearance;
    private final CycleState me;

    Ambush(CycleForecast forecast, List<RivalTrack> rivals, Voronoi voronoi, int pitch, int clearance) {
        this.clearance = clearance;
        this.forecast = forecast;
        this.rivals = rivals;
        this.voronoi = voronoi;
        this.pitch = pitch;
        me = forecast.cycle();
    }

    /** The quickest dash that the hunter should survive. */
    Optional<Route> on(RivalTrack prey) {
        if (isLeftToAnother(prey)) {
            return Optional.empty();
        }
        return (prey.isCircling() ? cuts(prey) : boxes(prey))
                .filter(route -> route.frames() <= MAX_FRAMES && route.isRideable(forecast, rivals))
                .sorted(Comparator.comparingInt(Route::frames))
                .filter(this::leavesRoom)
                .findFirst();
    }

    /** Two hunters that dash at once run into each other, so the nearer goes first. */
    private boolean isLeftToAnother(RivalTrack prey) {
        CycleState target = prey.latest();
        int mine = forecast.game().cycle(me.rider()).distanceTo(target);
        return rivals.stream()
                .map(RivalTrack::latest)
                .anyMatch(other -> other.rider() != target.rider()
                        && other.speed() > target.speed()
                        && other.distanceTo(target) < mine);
    }

    private Stream<Route> cuts(RivalTrack prey) {
        List<CycleState> near = prey.lap().stream()
                .filter(spot -> me.distanceTo(spot) <= RANGE_PIXELS)
                .toList();
        int tried = Math.min(CUTS_TRIED, near.size());
        return IntStream.range(0, tried)
                .mapToObj(i -> near.get(i * near.size() / tried))
                .flatMap(spot -> Stream.of(Heading.values()).flatMap(way -> {
                    Bearings at = new Bearings(spot.x(), spot.y(), way, 1);
                    return joining(at, 0, -RUN_PIXELS / 2, List.of(at.corner(RUN_PIXELS / 2, 0)));
                }));
    }

    private Stream<Route> boxes(RivalTrack prey) {
        CycleState target = prey.latest();
        if (me.distanceTo(target) > RANGE_PIXELS) {
            return Stream.empty();
        }
        return Stream.of(1, -1)
                .map(side -> new Bearings(target.x(), target.y(), target.heading(), side))
                .flatMap(at ->
                        IntStream.rangeClosed(1, MAX_FRAMES).boxed().flatMap(frames -> boxesAfter(frames, target, at)));
    }

    /** The dashes that draw level with the front of the box in just so many frames. */
    private Stream<Route> boxesAfter(int frames, CycleState target, Bearings at) {
        int front = target.speed() * (forecast.lead() + frames + 2) + 2;
        if (forecast.lineOfSight().clearRun(target, target.heading(), front) < front) {
            return Stream.empty();
        }
        // Crossing from one side to the other takes a frame, which a speed floor makes wide.
        int aside = Math.max(Scout.isCrawling(target) ? 1 : clearance, forecast.speedFloor() / 2 + 1);
        Corner level = at.corner(front, aside);
        List<Corner> back = List.of(at.corner(front, -aside), at.corner(front - RUN_PIXELS, -aside));
        // Against a wall there is no other side to ride back along, and none is needed.
        List<Corner> onwards = List.of(at.corner(front, 0), at.corner(front + RUN_PIXELS, 0));
        boolean walled = !forecast.lineOfSight().isClear(at.line(front, -pitch / 2, front, -1));
        return joining(at, aside, front - RUN_PIXELS, List.of(level))
                .filter(approach -> approach.frames() == frames)
                .flatMap(approach -> approach.then(me.rider(), walled ? onwards : back).stream());
    }

    /** The rides that join the line {@code aside} no later than {@code ahead}, and go on through these corners. */
    private Stream<Route> joining(Bearings at, int aside, int ahead, List<Corner> onwards) {
        return IntStream.of(Math.min(at.ahead(me), ahead), ahead)
                .distinct()
                .mapToObj(join -> Stream.concat(
                                Stream.of(at.corner(join, at.aside(me)), at.corner(join, aside)), onwards.stream())
                        .toList())
                .flatMap(corners -> Route.through(me, corners).stream());
    }

    private boolean leavesRoom(Route route) {
        CycleState end = route.end(me.rider());
        Lattice lattice = Lattice.under(end, pitch);
        CellGraph graph = forecast.wallsOn(lattice);
        route.steps().forEach(step -> lattice.draw(step, graph));
        int cell = graph.cell(lattice.column(end.x()), lattice.row(end.y()));
        voronoi.divide(graph, cell, List.of());
        return voronoi.myCells() >= ROOM_TO_LEAVE;
    }

    /**
     * Places measured from a pixel: so far ahead, and so far aside.
     *
     * @param side 1 if aside is to the right, -1 if to the left
     */
    private record Bearings(int x, int y, Heading forward, int side) {
        Corner corner(int ahead, int aside) {
            Heading right = forward.clockwise();
            return new Corner(
                    x + forward.dx() * ahead + right.dx() * side * aside,
                    y + forward.dy() * ahead + right.dy() * side * aside);
        }

        Wall line(int fromAhead, int fromAside, int toAhead, int toAside) {
            Corner from = corner(fromAhead, fromAside);
            Corner to = corner(toAhead, toAside);
            return Route.between(from.x(), from.y(), to.x(), to.y());
        }

        int ahead(CycleState cycle) {
            return along(forward, cycle);
        }

        int aside(CycleState cycle) {
            return side * along(forward.clockwise(), cycle);
        }

        private int along(Heading way, CycleState cycle) {
            return (cycle.x() - x) * way.dx() + (cycle.y() - y) * way.dy();
        }
    }
}
