package org.gridarcade.cycles.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Moves the cycles through a frame pixel by pixel in time order, and judges their crashes. All that step at one moment
 * are judged before any of them moves, so the riders' order never matters.
 */
final class Movement {
    private final Walls walls;
    private final List<Derez> derezzes = new ArrayList<>();
    private Cycle[] riding;

    Movement(List<Cycle> cycles, Walls walls) {
        this.riding = cycles.toArray(Cycle[]::new);
        this.walls = walls;
    }

    /** Rides one frame, and returns the derezzes in time order. */
    List<Derez> ride(Set<Integer> retiring) {
        for (Cycle cycle : riding) {
            if (retiring.contains(cycle.rider())) {
                derezzes.add(cycle.derez(Derez.Cause.RETIRED, cycle.rider()));
            }
        }
        removeDerezzedSince(0);
        int speedBits = 0;
        for (Cycle cycle : riding) {
            cycle.beginFrame();
            speedBits |= 1 << cycle.speed();
        }
        for (Moment moment : Moment.ALL) {
            if (moment.movesAny(speedBits)) {
                stopTheBlocked(moment);
                if (step(moment)) {
                    stopThoseWhoMet();
                }
            }
        }
        return derezzes;
    }

    private void stopTheBlocked(Moment moment) {
        int before = derezzes.size();
        for (Cycle cycle : riding) {
            Derez derez = moment.moves(cycle) ? obstacleAhead(cycle, moment) : null;
            if (derez != null) {
                derezzes.add(derez);
            }
        }
        removeDerezzedSince(before);
    }

    private @Nullable Derez obstacleAhead(Cycle cycle, Moment moment) {
        int x = cycle.aheadX();
        int y = cycle.aheadY();
        if (cycle.isAtEdge()) {
            return cycle.derez(Derez.Cause.EDGE, cycle.rider());
        }
        if (walls.blocks(x, y)) {
            return cycle.derez(Derez.Cause.WALL, walls.ownerOf(x, y).orElseThrow());
        }
        for (Cycle other : riding) {
            if (other.isAt(x, y) && moment.moves(other)) {
                if (cycle.isAt(other.aheadX(), other.aheadY())) {
                    return cycle.derez(Derez.Cause.CYCLE, other.rider());
                }
                // Leaving comes before entering: the other is gone, and what counts is whether it leaves a wall.
                return other.isWallOn() ? cycle.derez(Derez.Cause.WALL, other.rider()) : null;
            }
        }
        return null;
    }

    /** Returns whether any cycle stepped onto another, which may be about to step away. */
    private boolean step(Moment moment) {
        boolean crowded = false;
        for (Cycle cycle : riding) {
            if (moment.moves(cycle)) {
                cycle.step(walls);
                crowded |= companionOf(cycle) != null;
            }
        }
        return crowded;
    }

    private void stopThoseWhoMet() {
        int before = derezzes.size();
        for (Cycle cycle : riding) {
            Cycle other = companionOf(cycle);
            if (other != null) {
                derezzes.add(cycle.derez(Derez.Cause.CYCLE, other.rider()));
            }
        }
        removeDerezzedSince(before);
    }

    private @Nullable Cycle companionOf(Cycle cycle) {
        for (Cycle other : riding) {
            if (other.isWith(cycle) && other.rider() != cycle.rider()) {
                return other;
            }
        }
        return null;
    }

    private void removeDerezzedSince(int index) {
        for (int i = index; i < derezzes.size(); i++) {
            int gone = derezzes.get(i).rider();
            riding =
                    Arrays.stream(riding).filter(cycle -> cycle.rider() != gone).toArray(Cycle[]::new);
        }
    }
}
