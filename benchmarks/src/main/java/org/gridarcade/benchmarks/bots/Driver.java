package org.gridarcade.benchmarks.bots;

import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;

/** Steers rider 0 before each frame, with no delay but its own. */
interface Driver {
    void drive(Game game, Timing timing);

    /** How many pixels lie free ahead of a cycle, up to a limit. Other cycles are not seen, only their walls. */
    static int clearRun(Game game, int inset, CycleState cycle, Heading heading, int limit) {
        for (int run = 1; run <= limit; run++) {
            int x = cycle.x() + run * heading.dx();
            int y = cycle.y() + run * heading.dy();
            if (!Grid.contains(x, y, inset) || game.walls().blocks(x, y)) {
                return run - 1;
            }
        }
        return limit;
    }

    static void ride(Game game, Heading heading, int speed) {
        CycleState cycle = game.frame().cycles().get(0);
        cycle.heading().turnTo(heading).ifPresent(turn -> game.steer(0, turn));
        for (int i = 0; i < Math.abs(speed - cycle.speed()); i++) {
            game.steer(0, speed > cycle.speed() ? Command.FASTER : Command.SLOWER);
        }
    }
}
