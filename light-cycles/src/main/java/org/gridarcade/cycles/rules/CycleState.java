package org.gridarcade.cycles.rules;

/**
 * A cycle at the end of a frame, with the heading, speed and wall switch that it had during that frame.
 *
 * @param rider the rider's number in the game, from 0
 * @param drain how much of the wall's charge is used up, as the frames that it will take to refill
 */
public record CycleState(int rider, int x, int y, Heading heading, int speed, boolean wallOn, int drain) {
    /** A cycle with a full charge, as every cycle is under the classic rules. */
    public CycleState(int rider, int x, int y, Heading heading, int speed, boolean wallOn) {
        this(rider, x, y, heading, speed, wallOn, 0);
    }

    /** A cycle as it starts a game. */
    public static CycleState parked(int rider, int x, int y, Heading heading) {
        return new CycleState(rider, x, y, heading, 0, true);
    }

    /** The number of pixels to ride from here to {@code other}. */
    public int distanceTo(CycleState other) {
        return Math.abs(other.x - x) + Math.abs(other.y - y);
    }
}
