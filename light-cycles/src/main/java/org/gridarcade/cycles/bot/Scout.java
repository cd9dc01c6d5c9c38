package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Walls;

/** Watches a bot's rivals, and picks out those that are easy prey and those that play for time. */
final class Scout {
    /** Nobody is hunted before this frame, so that a newcomer has time to set off. */
    private static final int FIRST_HUNTING_FRAME = 5 * Grid.FRAMES_PER_SECOND;

    /** A dash at top speed gains too little on a rider that is faster than this. */
    private static final int CATCHABLE_SPEED = 7;

    private static final int CRAWLING_SPEED = 3;
    private static final int IDLE_FRAMES = 4 * Grid.FRAMES_PER_SECOND;
    private static final int HABIT_FRAMES = 2 * Grid.FRAMES_PER_SECOND;

    private final List<RivalTrack> tracks = new ArrayList<>();
    private int frame;

    void watch(GameView game, int me) {
        frame = game.frame();
        if (tracks.isEmpty()) {
            game.riding().stream()
                    .filter(cycle -> !game.teams().areTogether(cycle.rider(), me))
                    .forEach(cycle -> tracks.add(new RivalTrack(game.walls(), cycle, game.frame())));
        }
        tracks.removeIf(track -> !game.isRiding(track.latest().rider()));
        tracks.forEach(track -> track.see(game.cycle(track.latest().rider()), game.frame()));
    }

    /** The rivals that still ride. */
    List<RivalTrack> tracks() {
        return tracks;
    }

    /** The rivals that circle or are slow enough to overtake, nearest first. */
    Stream<RivalTrack> catchable(CycleState hunter) {
        return tracks.stream()
                .filter(track -> frame >= FIRST_HUNTING_FRAME)
                .filter(track -> track.isCircling() || track.latest().speed() <= CATCHABLE_SPEED)
                .sorted(Comparator.comparingInt(track -> hunter.distanceTo(track.latest())));
    }

    /** Whether a rival circles, or has for some seconds stalled or not turned. */
    static boolean isIdle(RivalTrack track) {
        Heading heading = track.latest().heading();
        return track.isCircling()
                || track.hasKept(IDLE_FRAMES, Scout::savesRoom)
                || track.hasKept(IDLE_FRAMES, cycle -> cycle.heading() == heading)
                || track.hasRiddenTightlyFor(IDLE_FRAMES);
    }

    static boolean isCrawling(CycleState cycle) {
        return cycle.speed() <= CRAWLING_SPEED;
    }

    private static boolean savesRoom(CycleState cycle) {
        return !cycle.wallOn() || isCrawling(cycle);
    }

    /**
     * Whether a rival uses so little room that it may last until the time limit. One that is slow or lays no wall
     * counts only while its wall is the shorter: so of two bots that have slowed down, one always rides on.
     */
    boolean seesStalling(Walls walls, int me) {
        return tracks.stream()
                .anyMatch(track -> track.hasRiddenTightlyFor(HABIT_FRAMES)
                        || (walls.length(track.latest().rider()) < walls.length(me)
                                && track.hasKept(HABIT_FRAMES, Scout::savesRoom)));
    }

    /** By how many pixels this rider's wall is longer than that of every rival still riding. */
    int wallLead(Walls walls, int me) {
        return walls.length(me)
                - tracks.stream()
                        .mapToInt(track -> walls.length(track.latest().rider()))
                        .max()
                        .orElse(0);
    }
}
