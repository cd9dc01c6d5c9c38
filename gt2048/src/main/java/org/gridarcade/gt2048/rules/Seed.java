package org.gridarcade.gt2048.rules;

import java.util.Random;

/**
 * All the luck of one game. Players share seeds, so what this class computes must never change; it relies only on
 * {@link Random}, whose algorithm the Java specification fixes.
 */
public record Seed(long value) {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    /** The seed of the following game, which therefore does not depend on how this one went. */
    public Seed next() {
        return new Seed(value + 1);
    }

    /** Each move has its own generator, so a game has no hidden state and replaying a move cannot change its luck. */
    Random forMove(int number) {
        return new Random(mix(mix(value) + GOLDEN_GAMMA * (number + 1L)));
    }

    /** SplitMix64's finalizer. Without it, Random's first draws are nearly the same for neighbouring seeds. */
    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
