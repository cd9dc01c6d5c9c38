package org.gridarcade.cycles.replay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;

/** Infers a rider's commands from the change in their cycle's state. */
final class Steering {
    private Steering() {}

    /** Commands that make {@code before} into {@code after} in one frame. Turns come first, while it may be parked. */
    static List<Command> between(CycleState before, CycleState after) {
        List<Command> commands = new ArrayList<>();
        if (after.heading() == before.heading().opposite()) {
            commands.addAll(List.of(Command.CLOCKWISE, Command.CLOCKWISE));
        } else if (after.heading() != before.heading()) {
            commands.add(before.heading().turnTo(after.heading()).orElseThrow());
        }
        int gain = after.speed() - before.speed();
        commands.addAll(Collections.nCopies(Math.abs(gain), gain > 0 ? Command.FASTER : Command.SLOWER));
        if (after.wallOn() != before.wallOn()) {
            commands.add(after.wallOn() ? Command.WALL_ON : Command.WALL_OFF);
        }
        return commands;
    }
}
