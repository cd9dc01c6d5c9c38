package org.gridarcade.cycles.bot;

import java.util.Comparator;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.rules.Walls;

/** Exact questions about the pixels near a cycle, for where a lattice is too coarse. */
record LineOfSight(Walls walls, int edgeInset) {
    /** How many pixels the cycle could ride this way, up to {@code limit}. */
    int clearRun(CycleState from, Heading heading, int limit) {
        int run = 0;
        while (run < limit && !blocks(from.x() + heading.dx() * (run + 1), from.y() + heading.dy() * (run + 1))) {
            run++;
        }
        return run;
    }

    /** The way with the longest clear run up to {@code limit}; straight on, then clockwise, among equals. */
    Heading clearestWay(CycleState from, int limit) {
        Heading ahead = from.heading();
        return Stream.of(ahead, ahead.clockwise(), ahead.anticlockwise())
                .max(Comparator.comparingInt(way -> clearRun(from, way, limit)))
                .orElseThrow();
    }

    /** Whether the cycle could ride to a pixel with at most one corner on the way. */
    boolean reaches(CycleState from, int x, int y) {
        return (isClear(from.x(), from.y(), x, from.y()) && isClear(x, from.y(), x, y))
                || (isClear(from.x(), from.y(), from.x(), y) && isClear(from.x(), y, x, y));
    }

    boolean isClear(Wall run) {
        return !blocks(run.x(), run.y()) && isClear(run.x(), run.y(), run.lastX(), run.lastY());
    }

    private boolean blocks(int x, int y) {
        return walls.blocks(x, y) || Math.min(x, y) < edgeInset || Math.max(x, y) >= Grid.SIZE - edgeInset;
    }

    private boolean isClear(int fromX, int fromY, int toX, int toY) {
        int x = fromX;
        int y = fromY;
        while (x != toX || y != toY) {
            x += Integer.signum(toX - x);
            y += Integer.signum(toY - y);
            if (blocks(x, y)) {
                return false;
            }
        }
        return true;
    }
}
