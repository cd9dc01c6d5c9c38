package org.gridarcade.benchmarks.bots;

import java.util.Random;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;

/**
 * Someone whose key presses come about 250 ms after what caused them. They ride at a steady speed, turn now and then,
 * and before a wall turn to the side that looks clearer.
 */
final class SimulatedPerson implements Driver {
    private static final int REACTION_FRAMES = 5;
    private static final int MEAN_STRAIGHT_FRAMES = 60;

    private final int cruisingSpeed;
    private final Random random;
    private Heading wanted = Heading.NORTH;
    private int pressFrame = -1;
    private int lookFrames = 2 * REACTION_FRAMES;

    SimulatedPerson(int cruisingSpeed, Random random) {
        this.cruisingSpeed = cruisingSpeed;
        this.random = random;
    }

    @Override
    public void drive(Game game, Timing timing) {
        int frame = game.frame().number();
        CycleState cycle = game.frame().cycles().get(0);
        int speed = Math.max(cruisingSpeed, timing.rules().speedFloor(frame + 1));
        Driver.ride(game, frame == pressFrame ? wanted : cycle.heading(), speed);
        if (frame <= pressFrame) {
            return;
        }
        int inset = timing.rules().edgeInset(frame + lookFrames);
        Heading ahead = cycle.heading();
        int run = Driver.clearRun(game, inset, cycle, ahead, Grid.SIZE);
        if (run < speed * lookFrames || random.nextInt(MEAN_STRAIGHT_FRAMES) == 0) {
            int right = Driver.clearRun(game, inset, cycle, ahead.clockwise(), Grid.SIZE);
            int left = Driver.clearRun(game, inset, cycle, ahead.anticlockwise(), Grid.SIZE);
            if (Math.max(right, left) > Math.min(run, speed * lookFrames)) {
                wanted = right > left ? ahead.clockwise() : ahead.anticlockwise();
                pressFrame = frame + REACTION_FRAMES - 1 + random.nextInt(3);
                lookFrames = REACTION_FRAMES + 2 + random.nextInt(8);
            }
        }
    }
}
