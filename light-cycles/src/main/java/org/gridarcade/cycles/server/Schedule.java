package org.gridarcade.cycles.server;

import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;

/** How long each part of a room's round lasts, in frames. */
public record Schedule(int countdownFrames, Timing timing, int intermissionFrames) {
    public static final Schedule STANDARD =
            new Schedule(3 * Grid.FRAMES_PER_SECOND, Timing.STANDARD, 10 * Grid.FRAMES_PER_SECOND);

    public Schedule withRules(RuleSet rules) {
        return new Schedule(countdownFrames, timing.withRules(rules), intermissionFrames);
    }
}
