package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Wall;

/** A bot's own cycle, ridden on from the latest frame that it has seen, with the orders that it has given. */
final class CycleForecast {
    /** A closing edge is taken to be where it will be this many frames later. */
    private static final int EDGE_FORESIGHT_FRAMES = 6;

    private final GameView game;
    private final Cycle cycle;
    private final List<Wall> wallsToCome = new ArrayList<>();
    private final List<Order> newOrders = new ArrayList<>();
    private int nextFrame;

    CycleForecast(Sight sight) {
        game = sight.game();
        cycle = new Cycle(game.cycle(sight.rider()), game.frame(), game.timing());
        sight.pending().forEach(order -> cycle.steer(order.command(), order.frame()));
        nextFrame = game.frame() + 1;
    }

    private void order(Command command) {
        cycle.steer(command, nextFrame).ifPresent(frame -> newOrders.add(new Order(frame, command)));
    }

    /** Gives the commands that make the cycle ride the next frame like this. */
    void steer(Heading heading, int speed, boolean wallOn) {
        CycleState now = cycle.state();
        now.heading().turnTo(heading).ifPresent(this::order);
        for (int i = 0; i < Math.abs(speed - now.speed()); i++) {
            order(speed > now.speed() ? Command.FASTER : Command.SLOWER);
        }
        if (wallOn != now.wallOn()) {
            order(wallOn ? Command.WALL_ON : Command.WALL_OFF);
        }
    }

    void rideFrame() {
        CycleState before = cycle.state();
        CycleState after = cycle.rideAlone(game.walls());
        if (after.wallOn()) {
            wallsToCome.add(new Wall(before.x(), before.y(), after.heading(), before.distanceTo(after)));
        }
        nextFrame++;
    }

    /** The lowest speed allowed in the next frame. */
    int speedFloor() {
        return Math.max(1, game.timing().rules().speedFloor(nextFrame));
    }

    /** Whether allowed speeds can end a frame just so many pixels on. Cycles turn only between frames. */
    boolean canStopAfter(int pixels) {
        return pixels / speedFloor() * Grid.MAX_SPEED >= pixels;
    }

    LineOfSight lineOfSight() {
        return new LineOfSight(game.walls(), game.timing().rules().edgeInset(nextFrame + 1));
    }

    /** The cells of a lattice, with the walls that are laid and those that this cycle is about to lay. */
    CellGraph wallsOn(Lattice lattice) {
        CellGraph graph = lattice.emptyGraph();
        for (int rider = 0; rider < game.riders().size(); rider++) {
            game.walls().of(rider).forEach(wall -> lattice.draw(wall, graph));
        }
        wallsToCome.forEach(wall -> lattice.draw(wall, graph));
        lattice.drawEdge(game.timing().rules().edgeInset(nextFrame + EDGE_FORESIGHT_FRAMES), graph);
        return graph;
    }

    GameView game() {
        return game;
    }

    CycleState cycle() {
        return cycle.state();
    }

    int nextFrame() {
        return nextFrame;
    }

    /** How many frames this is ahead of what the bot has seen. */
    int lead() {
        return nextFrame - 1 - game.frame();
    }

    List<Wall> wallsToCome() {
        return wallsToCome;
    }

    List<Order> newOrders() {
        return newOrders;
    }
}
