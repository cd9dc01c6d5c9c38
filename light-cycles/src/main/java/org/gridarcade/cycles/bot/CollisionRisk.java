package org.gridarcade.cycles.bot;

import java.util.List;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Wall;

/**
 * Judges whether another cycle will be on a lane before a bot has ridden it.
 *
 * @param lead the frames that pass between seeing these cycles and entering the lane
 */
record CollisionRisk(List<CycleState> cycles, LineOfSight lineOfSight, int lead) {
    /** Allows for a rival that speeds up a little. */
    private static final int MARGIN_PIXELS = 2;

    enum Danger {
        NONE,
        /** A rival gets there first if it turns. */
        POSSIBLE,
        /** A rival gets there first if it rides straight on. */
        LIKELY
    }

    Danger dangerOn(Wall lane, int speed) {
        Danger danger = Danger.NONE;
        for (int i = 0; i < lane.length(); i++) {
            int x = lane.x() + lane.heading().dx() * i;
            int y = lane.y() + lane.heading().dy() * i;
            for (CycleState other : cycles) {
                int range = other.speed() * lead + other.speed() * (i + 1) / speed + MARGIN_PIXELS;
                int distance = Math.abs(x - other.x()) + Math.abs(y - other.y());
                if (distance <= range && lineOfSight.reaches(other, x, y)) {
                    if (new Wall(other.x(), other.y(), other.heading(), range + 1).covers(x, y)) {
                        return Danger.LIKELY;
                    }
                    danger = Danger.POSSIBLE;
                }
            }
        }
        return danger;
    }
}
