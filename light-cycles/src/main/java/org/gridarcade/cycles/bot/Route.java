package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/**
 * A ride planned to the pixel, off the lattice.
 *
 * @param steps for each frame, the pixels that the cycle leaves in it
 */
record Route(List<Wall> steps) {
    static final Route NONE = new Route(List.of());

    /** A pixel at which a route may turn. */
    record Corner(int x, int y) {}

    /** The fastest ride through these corners, each in line with the one before; none if it would have to reverse. */
    static Optional<Route> through(CycleState from, List<Corner> corners) {
        List<Wall> steps = new ArrayList<>();
        int x = from.x();
        int y = from.y();
        Heading heading = from.heading();
        for (Corner corner : corners) {
            Wall leg = between(x, y, corner.x(), corner.y());
            int left = leg.length() - 1;
            if (left > 0 && leg.heading() == heading.opposite()) {
                return Optional.empty();
            }
            for (int frames = (left + Grid.MAX_SPEED - 1) / Grid.MAX_SPEED; frames > 0; frames--) {
                heading = leg.heading();
                int speed = left / frames;
                steps.add(new Wall(x, y, heading, speed));
                x += heading.dx() * speed;
                y += heading.dy() * speed;
                left -= speed;
            }
        }
        return Optional.of(new Route(steps));
    }

    /** The straight run from one pixel to another, both included. */
    static Wall between(int fromX, int fromY, int toX, int toY) {
        int across = toX - fromX;
        int down = toY - fromY;
        return across == 0
                ? new Wall(fromX, fromY, down < 0 ? Heading.NORTH : Heading.SOUTH, Math.abs(down) + 1)
                : new Wall(fromX, fromY, across < 0 ? Heading.WEST : Heading.EAST, Math.abs(across) + 1);
    }

    /** Whether two runs share a pixel. */
    static boolean touch(Wall a, Wall b) {
        return a.length() > 0
                && b.length() > 0
                && overlap(a.x(), a.lastX(), b.x(), b.lastX())
                && overlap(a.y(), a.lastY(), b.y(), b.lastY());
    }

    private static boolean overlap(int a1, int a2, int b1, int b2) {
        return Math.max(a1, a2) >= Math.min(b1, b2) && Math.max(b1, b2) >= Math.min(a1, a2);
    }

    int frames() {
        return steps.size();
    }

    /** The cycle after the last step. */
    CycleState end(int rider) {
        Wall last = steps.get(steps.size() - 1);
        Heading way = last.heading();
        return new CycleState(rider, last.lastX() + way.dx(), last.lastY() + way.dy(), way, last.length(), true);
    }

    /** This route, and then on through more corners. */
    Optional<Route> then(int rider, List<Corner> corners) {
        return through(end(rider), corners)
                .map(rest -> new Route(
                        Stream.concat(steps.stream(), rest.steps.stream()).toList()));
    }

    Route afterFirstStep() {
        return new Route(steps.subList(1, steps.size()));
    }

    /** Whether the forecast cycle stands at the start, and will meet no wall and no rival that keeps to its habits. */
    boolean isRideable(CycleForecast forecast, List<RivalTrack> rivals) {
        CycleState cycle = forecast.cycle();
        if (steps.isEmpty() || steps.get(0).x() != cycle.x() || steps.get(0).y() != cycle.y()) {
            return false;
        }
        LineOfSight lineOfSight = forecast.lineOfSight();
        List<Wall> laid = new ArrayList<>(forecast.wallsToCome());
        int frame = forecast.lead();
        for (Wall step : steps) {
            Heading way = step.heading();
            Wall entered = new Wall(step.x() + way.dx(), step.y() + way.dy(), way, step.length());
            int then = ++frame;
            if (step.length()
                            < forecast.game()
                                    .timing()
                                    .rules()
                                    .speedFloor(forecast.game().frame() + then)
                    || !lineOfSight.isClear(entered)
                    || laid.stream().anyMatch(wall -> touch(wall, entered))
                    || rivals.stream().anyMatch(rival -> touch(rival.dangerAfter(then), entered))) {
                return false;
            }
            laid.add(step);
        }
        return true;
    }
}
