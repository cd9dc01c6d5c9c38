package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.rules.Walls;

/** What a bot has seen of one rival: where it has been, what habits it shows, and so where it will be. */
final class RivalTrack {
    private static final int FRAMES_REMEMBERED = 40 * Grid.FRAMES_PER_SECOND;

    /** A rider that stays this close to its own wall makes its room last far longer than a lattice would. */
    private static final int TIGHT_PIXELS = 8;

    private final Walls walls;

    /** One state for each frame, the latest last. */
    private final List<CycleState> states = new ArrayList<>();

    private int frame;
    private int lapFrames;
    private int lastLooseFrame;

    RivalTrack(Walls walls, CycleState first, int frame) {
        this.walls = walls;
        this.frame = frame;
        lastLooseFrame = frame;
        states.add(first);
    }

    /** Records a sighting. In the frames since the last, the rival is taken to have ridden as it does now. */
    void see(CycleState now, int nowFrame) {
        for (; frame < nowFrame; frame++) {
            states.add(moved(now, now.speed() * (frame + 1 - nowFrame)));
        }
        states.subList(0, Math.max(0, states.size() - FRAMES_REMEMBERED)).clear();
        int earlier = now.wallOn() || now.speed() == 0
                ? -1
                : states.subList(0, states.size() - 1).lastIndexOf(now);
        lapFrames = earlier < 0 ? 0 : states.size() - 1 - earlier;
        if (!isBesideOwnWall(now)) {
            lastLooseFrame = frame;
        }
    }

    private boolean isBesideOwnWall(CycleState now) {
        Heading side = now.heading().clockwise();
        Wall across = new Wall(
                now.x() - side.dx() * TIGHT_PIXELS, now.y() - side.dy() * TIGHT_PIXELS, side, 2 * TIGHT_PIXELS + 1);
        return walls.of(now.rider()).stream()
                .anyMatch(wall -> wall.length() > TIGHT_PIXELS && Route.touch(wall, across));
    }

    CycleState latest() {
        return states.get(states.size() - 1);
    }

    /** Whether it is riding, with its wall off, where it has ridden before. */
    boolean isCircling() {
        return lapFrames > 0;
    }

    /** The states of its latest lap; none unless it is circling. */
    List<CycleState> lap() {
        return states.subList(states.size() - lapFrames, states.size());
    }

    /** Whether it has kept beside its own wall for so many frames. */
    boolean hasRiddenTightlyFor(int frames) {
        return frame - lastLooseFrame >= frames;
    }

    /** Whether something has held in each of the latest frames. */
    boolean hasKept(int frames, Predicate<CycleState> habit) {
        return states.size() >= frames
                && states.subList(states.size() - frames, states.size()).stream()
                        .allMatch(habit);
    }

    /** Where it will be some frames after the latest sighting: further round its lap, or else straight on. */
    CycleState after(int frames) {
        return isCircling()
                ? lap().get(Math.floorMod(frames - 1, lapFrames))
                : moved(latest(), latest().speed() * frames);
    }

    /** The pixels to keep off in a coming frame: those it rides over then, and the wall that it has laid by then. */
    Wall dangerAfter(int frames) {
        CycleState then = after(frames);
        CycleState before = then.wallOn() ? latest() : after(frames - 1);
        return Route.between(before.x(), before.y(), then.x(), then.y());
    }

    private static CycleState moved(CycleState cycle, int pixels) {
        Heading way = cycle.heading();
        int x = cycle.x() + way.dx() * pixels;
        int y = cycle.y() + way.dy() * pixels;
        return new CycleState(cycle.rider(), x, y, way, cycle.speed(), cycle.wallOn());
    }
}
