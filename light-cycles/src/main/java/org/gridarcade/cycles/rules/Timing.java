package org.gridarcade.cycles.rules;

/**
 * The two clocks of a game, in frames. Zero switches either off.
 *
 * @param launchFrame the frame in which a cycle that is still parked sets off by itself
 * @param frameLimit the most frames that a game lasts
 */
public record Timing(int launchFrame, int frameLimit) {
    public static final Timing STANDARD = new Timing(3 * Grid.FRAMES_PER_SECOND, 300 * Grid.FRAMES_PER_SECOND);
}
