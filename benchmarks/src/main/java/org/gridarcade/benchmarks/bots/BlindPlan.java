package org.gridarcade.benchmarks.bots;

import java.util.Random;
import java.util.function.Supplier;
import org.gridarcade.cycles.rules.Grid;

/**
 * What a {@link BlindRider} does.
 *
 * @param width of the fenced box, across the way that its fence is ridden first
 * @param shortest the fewest pixels that it rides in a frame to get close to a wall
 * @param gapFrames it switches its wall off for so many frames in every 40, and on the way to its fence
 */
record BlindPlan(
        Fence fence,
        int width,
        int height,
        int fenceSpeed,
        Fill fill,
        int pitch,
        int fillSpeed,
        int shortest,
        boolean clockwise,
        int gapFrames) {
    /** Where the box is. */
    enum Fence {
        CORNER,
        STRIP,
        CENTRE,
        AT_START,
        NONE
    }

    /** How the box is filled. */
    enum Fill {
        SPIRAL,
        COMB
    }

    static BlindPlan random(Random random) {
        int fillSpeed = random.nextBoolean() ? Grid.MAX_SPEED : 1 + random.nextInt(Grid.MAX_SPEED);
        return new BlindPlan(
                Fence.values()[random.nextInt(Fence.values().length)],
                40 + random.nextInt(560),
                40 + random.nextInt(560),
                random.nextInt(4) > 0 ? Grid.MAX_SPEED : 1 + random.nextInt(Grid.MAX_SPEED),
                Fill.values()[random.nextInt(Fill.values().length)],
                random.nextBoolean() ? 1 : 1 + random.nextInt(12),
                fillSpeed,
                1 + random.nextInt(fillSpeed),
                random.nextBoolean(),
                random.nextInt(3) > 0 ? 0 : 1 + random.nextInt(30));
    }

    /** This plan with about one figure in four drawn afresh. */
    BlindPlan mutated(Random random) {
        BlindPlan other = random(random);
        Supplier<BlindPlan> either = () -> random.nextInt(4) == 0 ? other : this;
        return new BlindPlan(
                either.get().fence,
                either.get().width,
                either.get().height,
                either.get().fenceSpeed,
                either.get().fill,
                either.get().pitch,
                either.get().fillSpeed,
                either.get().shortest,
                either.get().clockwise,
                either.get().gapFrames);
    }
}
