package org.gridarcade.benchmarks.bots;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;

/** Fences off a box and fills it, by a {@link BlindPlan}. It turns before walls, and never looks at a rival. */
final class BlindRider implements Driver {
    private static final int LAST = Grid.SIZE - 1;
    private static final int GAP_PERIOD = 40;

    private record Corner(int x, int y) {}

    private final BlindPlan plan;
    private final Deque<Corner> fence = new ArrayDeque<>();
    private int fenceCorners;
    private boolean turnsRight;
    private int sidestepLeft;
    private boolean isSidestepping;

    BlindRider(BlindPlan plan) {
        this.plan = plan;
        turnsRight = plan.clockwise();
    }

    @Override
    public void drive(Game game, Timing timing) {
        int frame = game.frame().number();
        CycleState cycle = game.frame().cycles().get(0);
        if (frame == 0) {
            planFence(cycle);
        }
        int floor = Math.max(1, timing.rules().speedFloor(frame + 1));
        int inset = timing.rules().edgeInset(frame + 40);
        boolean isOnTheWay = !fence.isEmpty() && fence.size() == fenceCorners;
        boolean wallOn =
                plan.gapFrames() == 0 || !(isOnTheWay || (fence.isEmpty() && frame % GAP_PERIOD < plan.gapFrames()));
        game.steer(0, wallOn ? Command.WALL_ON : Command.WALL_OFF);
        if (!rideFence(game, cycle, floor)) {
            fill(
                    game,
                    cycle,
                    floor,
                    Math.min(inset, Math.min(Math.min(cycle.x(), cycle.y()), LAST - Math.max(cycle.x(), cycle.y()))));
        }
    }

    /** Boxes are planned for the top left corner, and mirrored to the one that is nearest. */
    private void planFence(CycleState start) {
        boolean flipX = start.x() > LAST / 2;
        boolean flipY = start.y() > LAST / 2;
        int x = flipX ? LAST - start.x() : start.x();
        int y = flipY ? LAST - start.y() : start.y();
        int w = plan.width();
        int h = plan.height();
        int left = plan.fence() == BlindPlan.Fence.CENTRE ? (LAST - w) / 2 : Math.min(x, LAST - w);
        int top = plan.fence() == BlindPlan.Fence.CENTRE ? (LAST - h) / 2 : Math.min(y, LAST - h);
        int[] path = switch (plan.fence()) {
            case CORNER -> new int[] {Math.max(x, w + 10), 0, w, 0, w, h, 0, h};
            case STRIP -> new int[] {0, Math.max(y, h / 2 + 10), 0, h / 2, LAST, h / 2};
            case CENTRE, AT_START ->
                new int[] {left, top, left, top + h, left + w, top + h, left + w, top, left + 1, top};
            case NONE -> new int[0];
        };
        for (int i = 0; i < path.length; i += 2) {
            fence.add(new Corner(flipX ? LAST - path[i] : path[i], flipY ? LAST - path[i + 1] : path[i + 1]));
        }
        fenceCorners = fence.size();
        if (plan.fence() != BlindPlan.Fence.NONE) {
            turnsRight = (plan.fence() == BlindPlan.Fence.CORNER) == (flipX == flipY);
        }
    }

    /** Rides towards the next corner, and gives the fence up if a wall is in the way. */
    private boolean rideFence(Game game, CycleState cycle, int floor) {
        while (!fence.isEmpty()) {
            Corner corner = fence.element();
            boolean isThere = true;
            for (Heading heading : List.of(
                    cycle.heading(),
                    cycle.heading().clockwise(),
                    cycle.heading().anticlockwise(),
                    cycle.heading().opposite())) {
                int distance = (corner.x() - cycle.x()) * heading.dx() + (corner.y() - cycle.y()) * heading.dy();
                if (distance >= floor) {
                    isThere = false;
                    Heading way = heading == cycle.heading().opposite() ? heading.clockwise() : heading;
                    int speed = Math.min(Math.max(floor, plan.fenceSpeed()), distance);
                    if (Driver.clearRun(game, 0, cycle, way, speed) == speed) {
                        Driver.ride(game, way, speed);
                        return true;
                    }
                }
            }
            fence.remove();
            if (!isThere) {
                fence.clear();
            }
        }
        return false;
    }

    private void fill(Game game, CycleState cycle, int floor, int inset) {
        int speed = Math.max(floor, plan.fillSpeed());
        Heading ahead = cycle.heading();
        Heading inward = turnsRight ? ahead.clockwise() : ahead.anticlockwise();
        if (isSidestepping && sidestepLeft < floor) {
            isSidestepping = false;
            if (tryRide(game, cycle, inward, floor, speed, plan.pitch(), inset)) {
                turnsRight = !turnsRight;
                return;
            }
        }
        int shortest = Math.max(floor, Math.min(speed, plan.shortest()));
        if (isSidestepping && tryRide(game, cycle, ahead, floor, Math.min(speed, sidestepLeft), 1, inset)) {
            sidestepLeft -= speed;
        } else if (!tryRide(game, cycle, ahead, shortest, speed, plan.pitch(), inset)) {
            int step = plan.fill() == BlindPlan.Fill.COMB ? Math.max(floor, Math.min(speed, plan.pitch())) : speed;
            isSidestepping = tryRide(game, cycle, inward, floor, step, plan.pitch(), inset);
            if (!isSidestepping) {
                rideClearest(game, cycle, floor, speed, inset);
            }
            isSidestepping &= plan.fill() == BlindPlan.Fill.COMB;
            sidestepLeft = plan.pitch() - step;
        }
    }

    /** Rides one way if it can go the least distance and still stop a pitch short of the wall. */
    private static boolean tryRide(
            Game game, CycleState cycle, Heading way, int least, int most, int pitch, int inset) {
        int run = Driver.clearRun(game, inset, cycle, way, most + pitch - 1) - (pitch - 1);
        if (run >= least) {
            Driver.ride(game, way, run);
        }
        return run >= least;
    }

    private static void rideClearest(Game game, CycleState cycle, int floor, int speed, int inset) {
        Heading ahead = cycle.heading();
        Heading way = Collections.max(
                List.of(ahead, ahead.clockwise(), ahead.anticlockwise()),
                Comparator.comparingInt(heading -> Driver.clearRun(game, inset, cycle, heading, Grid.SIZE)));
        Driver.ride(game, way, Math.max(floor, Driver.clearRun(game, inset, cycle, way, speed)));
    }
}
