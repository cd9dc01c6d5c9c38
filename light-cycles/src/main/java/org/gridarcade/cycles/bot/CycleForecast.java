package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Wall;

/** A bot's own cycle, ridden on from the latest frame that it has seen, with the orders that it has given. */
final class CycleForecast {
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

    /** Gives a command for the next frame. */
    void order(Command command) {
        cycle.steer(command, nextFrame).ifPresent(frame -> newOrders.add(new Order(frame, command)));
    }

    void rideFrame() {
        CycleState before = cycle.state();
        CycleState after = cycle.rideAlone(game.walls());
        wallsToCome.add(new Wall(before.x(), before.y(), after.heading(), before.distanceTo(after)));
        nextFrame++;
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
