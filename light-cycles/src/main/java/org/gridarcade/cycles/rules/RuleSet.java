package org.gridarcade.cycles.rules;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The figures in which one set of rules differs from another. Zero switches a figure off.
 *
 * @param startSpeed the speed floor as a game starts; above 0, no cycle is ever parked
 * @param speedUpFrames the floor rises by one each time that this many frames have passed
 * @param gapFrames for how many frames a full charge keeps the wall off
 * @param gapCost how many frames with the wall on earn back one with it off
 * @param edgeFrame the frame from which the edge closes in
 * @param edgeSpeed how fast it does, in pixels a second
 */
public record RuleSet(
        String name, int startSpeed, int speedUpFrames, int gapFrames, int gapCost, int edgeFrame, int edgeSpeed) {
    /** The largest value of any figure, so that the product of two is still an {@code int}. */
    public static final int MAX_FIGURE = 40_000;

    public static final RuleSet CLASSIC = new RuleSet("classic", 0, 0, 0, 0, 0, 0);
    public static final RuleSet RUSH = new RuleSet("rush", 4, 200, 30, 4, 400, 10);

    public RuleSet {
        if (IntStream.of(startSpeed, speedUpFrames, gapFrames, gapCost, edgeFrame, edgeSpeed)
                .anyMatch(figure -> figure < 0 || figure > MAX_FIGURE)) {
            throw new IllegalArgumentException("each figure of the rules is from 0 to " + MAX_FIGURE);
        }
    }

    /** The built-in rules with this name, in any case. */
    public static Optional<RuleSet> named(String name) {
        return Stream.of(CLASSIC, RUSH)
                .filter(rules -> rules.name.equalsIgnoreCase(name))
                .findFirst();
    }

    public boolean isClassic() {
        return equals(CLASSIC);
    }

    /** The lowest speed in a frame; 0 while a cycle may be parked. */
    public int speedFloor(int frame) {
        int rises = startSpeed == 0 || speedUpFrames == 0 ? 0 : Math.max(0, frame) / speedUpFrames;
        return Math.min(Grid.MAX_SPEED, startSpeed + rises);
    }

    /** Whether having the wall off drains a charge. */
    public boolean hasCharge() {
        return fullCharge() > 0;
    }

    /** The most that a cycle's {@link CycleState#drain} can be. */
    int fullCharge() {
        return gapFrames * gapCost;
    }

    /** What is left of a cycle's charge, from 0 to 1. */
    public double charge(CycleState cycle) {
        return hasCharge() ? 1 - (double) cycle.drain() / fullCharge() : 1;
    }

    /** For how many more frames a cycle's wall can be off; {@link Integer#MAX_VALUE} if there is no charge. */
    public int gapFramesLeft(CycleState cycle) {
        return hasCharge() ? (fullCharge() - cycle.drain()) / gapCost : Integer.MAX_VALUE;
    }

    /** How many pixels the edge has closed in by a frame, on each of the four sides. */
    public int edgeInset(int frame) {
        long closingFrames = edgeFrame == 0 ? 0 : Math.max(0, frame - edgeFrame);
        return (int) Math.min(Grid.SIZE / 2, closingFrames * edgeSpeed / Grid.FRAMES_PER_SECOND);
    }

    @Override
    public String toString() {
        return name;
    }
}
