package org.gridarcade.cycles.bot;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Strategy.Move;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;

/**
 * Rides a cycle from cell to cell of a lattice, and asks a {@link Strategy} for the way at each. When a late order or a
 * sudden wall forces it off the lattice, it lays a new one under the cycle.
 */
final class Pilot implements Bot {
    /** The most that the speed changes from one move to the next, so that a player sees a sprint coming. */
    private static final int ACCELERATION = 3;

    private final Strategy mind;
    private final Horizon horizon = new Horizon();
    private Lattice lattice;
    private int firstUnplannedFrame;
    private int topSpeed;

    /** Whether the lane was clear on entering. A bot that rides into a dead end does not dodge its fate. */
    private boolean laneWasClear = true;

    Pilot(Strategy mind) {
        this.mind = mind;
        lattice = new Lattice(mind.pitch(), 0, 0);
    }

    @Override
    public List<Order> think(Sight sight) {
        int seen = sight.game().frame();
        if (seen < 0) {
            return List.of();
        }
        int end = Math.min(horizon.after(sight), seen + 1 + Cycle.STAMP_WINDOW_FRAMES);
        Forecast forecast = new Forecast(sight);
        while (forecast.nextFrame() < end) {
            if (forecast.nextFrame() >= Math.max(sight.firstFrame(), firstUnplannedFrame)) {
                planFrame(forecast);
                firstUnplannedFrame = forecast.nextFrame() + 1;
            }
            forecast.rideFrame();
        }
        return forecast.newOrders();
    }

    private void planFrame(Forecast forecast) {
        CycleState cycle = forecast.cycle();
        Sightlines sightlines = new Sightlines(forecast.game().walls());
        int toCell = lattice.toNextLine(cycle.x(), cycle.y(), cycle.heading());
        boolean cutOff = laneWasClear && sightlines.clearRun(cycle, cycle.heading(), toCell) < toCell;
        if (topSpeed == 0 || toCell == 0 || cutOff || !lattice.carries(cycle)) {
            lattice = Lattice.under(cycle, mind.pitch());
            toCell = mind.pitch();
            Move move = choose(forecast, sightlines);
            cycle.heading().turnTo(move.heading()).ifPresent(forecast::order);
            topSpeed = Math.max(topSpeed - ACCELERATION, Math.min(move.speed(), topSpeed + ACCELERATION));
            laneWasClear = sightlines.clearRun(cycle, move.heading(), toCell) == toCell;
        }
        // Cycles turn only between frames, so the speed must be one that ends a frame right on the cell.
        int speed = divideRoundingUp(toCell, divideRoundingUp(toCell, topSpeed));
        for (int i = 0; i < Math.abs(speed - cycle.speed()); i++) {
            forecast.order(speed > cycle.speed() ? Command.FASTER : Command.SLOWER);
        }
    }

    private Move choose(Forecast forecast, Sightlines sightlines) {
        int speed = Math.max(topSpeed, ACCELERATION);
        Outlook outlook = new Surveyor(forecast, lattice).survey(speed);
        if (!outlook.exits().isEmpty()) {
            return mind.choose(outlook);
        }
        CycleState cycle = forecast.cycle();
        Heading ahead = cycle.heading();
        Heading clearest = Stream.of(ahead, ahead.clockwise(), ahead.anticlockwise())
                .max(Comparator.comparingInt(way -> sightlines.clearRun(cycle, way, mind.pitch())))
                .orElseThrow();
        return new Move(clearest, speed);
    }

    private static int divideRoundingUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
