package org.gridarcade.cycles.rules;

import java.util.OptionalInt;

/** One light cycle. The server's game and a client's prediction both steer and move it with this code. */
public final class Cycle {
    /** How far from the next frame a command's stamp can be, either way. One beyond counts as being at the limit. */
    public static final int STAMP_WINDOW_FRAMES = Grid.FRAMES_PER_SECOND;

    private final int rider;
    private final int launchFrame;
    private final RuleSet rules;
    private final Controls controls;
    private int frame;
    private int x;
    private int y;
    private Heading heading;
    private int speed;
    private boolean wallOn;
    private int drain;
    private int edgeInset;

    /** A cycle as it stood at the end of {@code frame}. */
    public Cycle(CycleState state, int frame, Timing timing) {
        this.frame = frame;
        rules = timing.rules();
        rider = state.rider();
        x = state.x();
        y = state.y();
        heading = state.heading();
        speed = Math.max(state.speed(), rules.speedFloor(frame));
        wallOn = state.wallOn();
        drain = state.drain();
        launchFrame = timing.launchFrame() == 0 ? Integer.MAX_VALUE : timing.launchFrame();
        controls = new Controls(speed == 0 ? launchFrame : -1);
    }

    /**
     * Gives a command for the start of {@code askedFrame}, or of the next frame if that one is past.
     *
     * @return the frame in which it will take effect; empty if it is refused because too many are waiting
     */
    public OptionalInt steer(Command command, int askedFrame) {
        return controls.accept(command, askedFrame, frame + 1);
    }

    /** Rides one frame alone, to predict: no wall is laid, and the cycle waits before one instead of derezzing. */
    public CycleState rideAlone(Walls walls) {
        beginFrame();
        for (int i = 0; i < speed && !isAtEdge() && !walls.blocks(aheadX(), aheadY()); i++) {
            x = aheadX();
            y = aheadY();
        }
        return state();
    }

    public CycleState state() {
        return new CycleState(rider, x, y, heading, speed, wallOn, drain);
    }

    void beginFrame() {
        frame++;
        for (Command command : controls.takeDue(frame)) {
            obey(command);
        }
        if (speed == 0 && frame >= launchFrame) {
            speed = 1;
        }
        speed = Math.max(speed, rules.speedFloor(frame));
        edgeInset = rules.edgeInset(frame);
        if (rules.hasCharge()) {
            useCharge();
        }
    }

    /** A wall that the charge cannot keep off for this frame comes on, and stays on. */
    private void useCharge() {
        wallOn |= drain + rules.gapCost() > rules.fullCharge();
        drain = wallOn ? Math.max(0, drain - 1) : drain + rules.gapCost();
    }

    private void obey(Command command) {
        switch (command) {
            case FASTER -> speed = Math.min(speed + 1, Grid.MAX_SPEED);
            case SLOWER -> speed = speed > Math.max(1, rules.speedFloor(frame)) ? speed - 1 : speed;
            case WALL_ON -> wallOn = true;
            case WALL_OFF -> wallOn = false;
            default -> heading = heading.after(command);
        }
    }

    void step(Walls walls) {
        if (wallOn) {
            walls.lay(rider, x, y, heading);
        }
        x = aheadX();
        y = aheadY();
    }

    Derez derez(Derez.Cause cause, int other) {
        return new Derez(rider, x, y, cause, other);
    }

    /** Whether the next pixel is beyond the edge, as that stands in this frame. */
    boolean isAtEdge() {
        return !Grid.contains(aheadX(), aheadY(), edgeInset);
    }

    boolean isAt(int pixelX, int pixelY) {
        return x == pixelX && y == pixelY;
    }

    boolean isWith(Cycle other) {
        return isAt(other.x, other.y);
    }

    int aheadX() {
        return x + heading.dx();
    }

    int aheadY() {
        return y + heading.dy();
    }

    int rider() {
        return rider;
    }

    int speed() {
        return speed;
    }

    boolean isWallOn() {
        return wallOn;
    }
}
