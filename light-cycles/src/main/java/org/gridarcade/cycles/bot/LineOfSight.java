package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Walls;

/** Exact questions about the pixels near a cycle, for where a lattice is too coarse. */
record LineOfSight(Walls walls) {
    /** How many pixels the cycle could ride this way, up to {@code limit}. */
    int clearRun(CycleState from, Heading heading, int limit) {
        int run = 0;
        while (run < limit && !walls.blocks(from.x() + heading.dx() * (run + 1), from.y() + heading.dy() * (run + 1))) {
            run++;
        }
        return run;
    }

    /** Whether the cycle could ride to a pixel with at most one corner on the way. */
    boolean reaches(CycleState from, int x, int y) {
        return (isClear(from.x(), from.y(), x, from.y()) && isClear(x, from.y(), x, y))
                || (isClear(from.x(), from.y(), from.x(), y) && isClear(from.x(), y, x, y));
    }

    private boolean isClear(int fromX, int fromY, int toX, int toY) {
        int x = fromX;
        int y = fromY;
        while (x != toX || y != toY) {
            x += Integer.signum(toX - x);
            y += Integer.signum(toY - y);
            if (walls.blocks(x, y)) {
                return false;
            }
        }
        return true;
    }
}
