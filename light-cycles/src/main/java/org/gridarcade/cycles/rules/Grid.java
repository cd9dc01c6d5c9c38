package org.gridarcade.cycles.rules;

/** The fixed measures of the game. */
public final class Grid {
    /** Pixels along each side. Coordinates run from 0 at the top left, with y downwards. */
    public static final int SIZE = 1000;

    public static final int FRAMES_PER_SECOND = 20;
    public static final long FRAME_NANOS = 1_000_000_000L / FRAMES_PER_SECOND;

    /** In pixels a frame. */
    public static final int MAX_SPEED = 10;

    public static final int MIN_RIDERS = 3;
    public static final int MAX_RIDERS = 10;

    private Grid() {}

    public static boolean contains(int x, int y) {
        return contains(x, y, 0);
    }

    public static boolean contains(int x, int y, int inset) {
        return x >= inset && x < SIZE - inset && y >= inset && y < SIZE - inset;
    }
}
