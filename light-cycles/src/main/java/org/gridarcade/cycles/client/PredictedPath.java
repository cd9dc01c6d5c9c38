package org.gridarcade.cycles.client;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Wall;

/** Where one cycle is expected to go after the last confirmed frame, by the same rules as the server's. */
final class PredictedPath {
    private final int firstFrame;
    private final List<CycleState> states = new ArrayList<>();

    PredictedPath(GameView game, CycleState from, List<Order> orders, double until) {
        firstFrame = Math.max(0, game.frame());
        states.add(from);
        Cycle cycle = cycleWith(game, from, orders);
        while (firstFrame + states.size() - 1 < until) {
            states.add(cycle.rideAlone(game.walls()));
        }
    }

    /** The cycle as last confirmed, with these orders waiting. */
    static Cycle cycleWith(GameView game, CycleState from, List<Order> orders) {
        Cycle cycle = new Cycle(from, Math.max(0, game.frame()), game.timing());
        orders.forEach(order -> cycle.steer(order.command(), order.frame()));
        return cycle;
    }

    /** The state during the frame that {@code time} lies in or ends. */
    CycleState state(double time) {
        return states.get(index(time));
    }

    double x(double time) {
        return state(time).x() - state(time).heading().dx() * pixelsToFrameEnd(time);
    }

    double y(double time) {
        return state(time).y() - state(time).heading().dy() * pixelsToFrameEnd(time);
    }

    List<Wall> walls(double time) {
        List<Wall> walls = new ArrayList<>();
        for (int i = 1; i <= index(time); i++) {
            CycleState from = states.get(i - 1);
            CycleState to = states.get(i);
            int length = from.distanceTo(to) - (i == index(time) ? (int) Math.ceil(pixelsToFrameEnd(time)) : 0);
            if (to.wallOn() && length > 0) {
                walls.add(new Wall(from.x(), from.y(), to.heading(), length));
            }
        }
        return walls;
    }

    private double pixelsToFrameEnd(double time) {
        int index = index(time);
        int pixels = index == 0 ? states.get(0).speed() : states.get(index - 1).distanceTo(states.get(index));
        return pixels * Math.max(0, firstFrame + index - Math.max(0, time));
    }

    private int index(double time) {
        return Math.max(0, Math.min(states.size() - 1, (int) Math.ceil(time) - firstFrame));
    }
}
