package org.gridarcade.cycles.bot;

import java.util.Random;

/**
 * The one dial that makes every level out of the same rider.
 *
 * @param dial from 0, a beginner, to 1, the rider at its best
 */
record Skill(double dial) {
    int speed() {
        return (int) Math.round(5 + 5 * Math.pow(dial, 6));
    }

    /** How far ahead the rider counts room. One who sees too little rides into pockets, and is boxed in. */
    int foresightFrames() {
        return (int) Math.round(3 * Math.pow(100, dial * dial));
    }

    /** How much a rival's room counts against the rider's own. */
    double aggression() {
        return 0.6 * dial * dial;
    }

    /** Whether the rider takes to the pixels between the lines of its lattice. */
    boolean usesFineRoom() {
        return dial > 0.75;
    }

    /** Whether the rider fancies a turn at this crossing. */
    boolean hasWhim(Random random) {
        return random.nextDouble() < 0.55 * (1 - dial) * (1 - dial);
    }

    /** By how many times a fancied turn may be worse than the best move, and still be taken. */
    double whimAppeal() {
        return 1 + 3 * (1 - dial);
    }

    /** By how many frames the rider is late with a turn: mostly none, and otherwise 100 to 250 ms. */
    int lateFrames(Random random) {
        return random.nextDouble() < 0.1 * (1 - dial) * (1 - dial) ? 2 + random.nextInt(4) : 0;
    }
}
