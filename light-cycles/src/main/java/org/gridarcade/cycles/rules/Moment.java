package org.gridarcade.cycles.rules;

import java.util.List;
import java.util.stream.IntStream;

/** A time within a frame. A cycle at speed s enters its k-th pixel at k/s. */
final class Moment {
    /** The least number that every speed divides, so that each k/s is a whole number of these parts. */
    private static final int PARTS = 2520;

    /** Every moment at which a cycle of some speed steps, in time order. */
    static final List<Moment> ALL = IntStream.rangeClosed(1, PARTS)
            .mapToObj(Moment::new)
            .filter(moment -> moment.steppingSpeeds != 0)
            .toList();

    /** Bit s is set if a cycle at speed s steps now. */
    private final int steppingSpeeds;

    private Moment(int part) {
        steppingSpeeds = IntStream.rangeClosed(1, Grid.MAX_SPEED)
                .filter(speed -> part * speed % PARTS == 0)
                .map(speed -> 1 << speed)
                .sum();
    }

    boolean moves(Cycle cycle) {
        return movesAny(1 << cycle.speed());
    }

    boolean movesAny(int speedBits) {
        return (steppingSpeeds & speedBits) != 0;
    }
}
