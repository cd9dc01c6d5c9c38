package org.gridarcade.cycles.bot;

import java.util.Arrays;

/** How far to plan: until the bot is next asked, and no further, because orders cannot be taken back. */
final class PlanningHorizon {
    private static final int USUAL_GAP = 2;
    private static final int LONGEST_GAP = 12;
    private static final int GAPS_REMEMBERED = 32;

    private final int[] gaps = new int[GAPS_REMEMBERED];
    private int asks;
    private int lastFirstFrame;

    /** Records when the bot was asked, and returns the first frame that can wait until it is next asked. */
    int after(Sight sight) {
        int gap = asks == 0 ? USUAL_GAP : sight.firstFrame() - lastFirstFrame;
        gaps[asks++ % GAPS_REMEMBERED] = Math.min(gap, LONGEST_GAP);
        lastFirstFrame = sight.firstFrame();
        boolean lagging = sight.firstFrame() > sight.game().frame() + 1;
        int allowanceForJitter = lagging ? 1 : 0;
        return sight.firstFrame()
                + Math.max(USUAL_GAP, Arrays.stream(gaps).max().orElseThrow())
                + allowanceForJitter;
    }
}
