package org.gridarcade.cycles.replay;

import org.gridarcade.cycles.rules.Derez;

/** A derez, and the number of the frame in which it happened. */
public record TimedDerez(int frame, Derez derez) {
    public int rider() {
        return derez.rider();
    }
}
