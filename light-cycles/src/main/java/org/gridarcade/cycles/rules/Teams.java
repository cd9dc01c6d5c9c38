package org.gridarcade.cycles.rules;

import java.util.List;

/**
 * Who rides with whom in one game.
 *
 * @param ofRiders each rider's team, numbered from 0; empty if everyone rides alone
 */
public record Teams(List<Integer> ofRiders) {
    public static final int MAX = 5;
    public static final Teams NONE = new Teams(List.of());

    public Teams {
        ofRiders = List.copyOf(ofRiders);
    }

    public boolean isNone() {
        return ofRiders.isEmpty();
    }

    /** A rider's team. Without teams each rider is one, numbered as they are. */
    public int of(int rider) {
        return isNone() ? rider : ofRiders.get(rider);
    }

    public boolean areTogether(int rider, int other) {
        return of(rider) == of(other);
    }
}
