package org.gridarcade.cycles.rules;

/**
 * What happens in a game as its frames pass. Zero switches either clock off.
 *
 * @param launchFrame the frame in which a cycle that is still parked sets off by itself
 * @param frameLimit the most frames that a game lasts
 * @param rules how the speed floor rises, the walls' charge drains and the edge closes in
 */
public record Timing(int launchFrame, int frameLimit, RuleSet rules) {
    public static final Timing STANDARD = new Timing(3 * Grid.FRAMES_PER_SECOND, 300 * Grid.FRAMES_PER_SECOND);

    /** The clocks of a classic game. */
    public Timing(int launchFrame, int frameLimit) {
        this(launchFrame, frameLimit, RuleSet.CLASSIC);
    }

    public Timing withRules(RuleSet other) {
        return new Timing(launchFrame, frameLimit, other);
    }
}
