package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Walls;

/** Turns towards the longest clear run when a wall comes near. */
final class Pilot implements Bot {
    private static final int FRAMES_OF_WARNING = 4;

    private final Wanderer mind;

    Pilot(Wanderer mind) {
        this.mind = mind;
    }

    @Override
    public List<Order> think(Sight sight) {
        if (sight.game().frame() < 0 || !sight.pending().isEmpty()) {
            return List.of();
        }
        Walls walls = sight.game().walls();
        Cycle cycle = new Cycle(
                sight.game().cycle(sight.rider()),
                sight.game().frame(),
                sight.game().timing());
        for (int frame = sight.game().frame() + 1; frame < sight.firstFrame(); frame++) {
            cycle.rideAlone(walls);
        }
        CycleState me = cycle.state();
        List<Order> orders = new ArrayList<>();
        if (me.speed() < mind.speed()) {
            orders.add(new Order(sight.firstFrame(), Command.FASTER));
        }
        int ahead = clearRun(walls, me, me.heading());
        int right = clearRun(walls, me, me.heading().clockwise());
        int left = clearRun(walls, me, me.heading().anticlockwise());
        if (ahead < me.speed() * (FRAMES_OF_WARNING + mind.random().nextInt(2)) && ahead < Math.max(left, right)) {
            orders.add(new Order(sight.firstFrame(), right > left ? Command.CLOCKWISE : Command.ANTICLOCKWISE));
        }
        return orders;
    }

    private static int clearRun(Walls walls, CycleState from, Heading heading) {
        int run = 1;
        while (!walls.blocks(from.x() + heading.dx() * run, from.y() + heading.dy() * run)) {
            run++;
        }
        return run - 1;
    }
}
