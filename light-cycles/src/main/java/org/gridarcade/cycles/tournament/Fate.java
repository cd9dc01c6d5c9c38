package org.gridarcade.cycles.tournament;

import java.util.Locale;
import org.gridarcade.cycles.rules.Derez;

/** How a rider's game ended. */
public enum Fate {
    SURVIVED,
    EDGE,
    OWN_WALL,
    OTHER_WALL,
    COLLISION,
    FORFEIT;

    static Fate of(Derez derez) {
        return switch (derez.cause()) {
            case EDGE -> EDGE;
            case WALL -> derez.other() == derez.rider() ? OWN_WALL : OTHER_WALL;
            case CYCLE -> COLLISION;
            case RETIRED, UNKNOWN -> FORFEIT;
        };
    }

    /** Its name in results, such as {@code own_wall}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
