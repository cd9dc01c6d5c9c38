package org.gridarcade.cycles.server;

import org.gridarcade.cycles.rules.Grid;

/**
 * The moment before a game in which a seat stands open for {@code ADD USER}. Clients without the feature {@code line}
 * ask only when they see a free seat, so without it they would never get into the line, nor take their turn.
 */
final class WalkInWindow {
    static final int OPEN_FRAMES = 2 * Grid.FRAMES_PER_SECOND;

    /** For how long a classic client counts as present after it has asked for the game's state. */
    private static final int POLLER_FRAMES = 15 * Grid.FRAMES_PER_SECOND;

    private int framesLeft;
    private int pollerFramesLeft;

    void notePoll() {
        pollerFramesLeft = POLLER_FRAMES;
    }

    boolean wasPolledLately() {
        return pollerFramesLeft > 0;
    }

    void open() {
        framesLeft = OPEN_FRAMES;
    }

    void close() {
        framesLeft = 0;
    }

    boolean isOpen() {
        return framesLeft > 0;
    }

    int framesLeft() {
        return framesLeft;
    }

    /** Counts a frame, and says whether the window has just closed. */
    boolean tick() {
        pollerFramesLeft = Math.max(0, pollerFramesLeft - 1);
        return isOpen() && --framesLeft == 0;
    }
}
