package org.gridarcade.cycles.bot;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Strategy.Decision;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;

/**
 * Rides a cycle from cell to cell of a lattice, and asks a {@link Strategy} for the way at each. When a late order or a
 * sudden wall forces it off the lattice, it lays a new one under the cycle.
 */
final class LatticeBot implements Bot {
    /** The most that the speed changes from one move to the next, so that a player sees a sprint coming. */
    private static final int ACCELERATION = 3;

    private final Strategy strategy;
    private final PlanningHorizon horizon = new PlanningHorizon();
    private Lattice lattice;
    private int firstUnplannedFrame;
    private int topSpeed;

    /** Whether the lane was clear on entering. Only a lane that is blocked later makes the bot choose again. */
    private boolean laneWasClear = true;

    LatticeBot(Strategy strategy) {
        this.strategy = strategy;
        lattice = new Lattice(strategy.pitch(), 0, 0);
    }

    @Override
    public List<Order> think(Sight sight) {
        int seen = sight.game().frame();
        if (seen < 0) {
            return List.of();
        }
        int end = Math.min(horizon.after(sight), seen + 1 + Cycle.STAMP_WINDOW_FRAMES);
        CycleForecast forecast = new CycleForecast(sight);
        while (forecast.nextFrame() < end) {
            if (forecast.nextFrame() >= Math.max(sight.firstFrame(), firstUnplannedFrame)) {
                planFrame(forecast);
                firstUnplannedFrame = forecast.nextFrame() + 1;
            }
            forecast.rideFrame();
        }
        return forecast.newOrders();
    }

    void hurry() {
        strategy.hurry();
    }

    private void planFrame(CycleForecast forecast) {
        CycleState cycle = forecast.cycle();
        LineOfSight lineOfSight = new LineOfSight(forecast.game().walls());
        int toCell = lattice.toNextLine(cycle.x(), cycle.y(), cycle.heading());
        boolean cutOff = laneWasClear && lineOfSight.clearRun(cycle, cycle.heading(), toCell) < toCell;
        if (topSpeed == 0 || toCell == 0 || cutOff || !lattice.carries(cycle)) {
            lattice = Lattice.under(cycle, strategy.pitch());
            toCell = strategy.pitch();
            Decision move = choose(forecast, lineOfSight);
            cycle.heading().turnTo(move.heading()).ifPresent(forecast::order);
            topSpeed = Math.max(topSpeed - ACCELERATION, Math.min(move.speed(), topSpeed + ACCELERATION));
            laneWasClear = lineOfSight.clearRun(cycle, move.heading(), toCell) == toCell;
        }
        // Cycles turn only between frames, so the speed must be one that ends a frame right on the cell.
        int speed = divideRoundingUp(toCell, divideRoundingUp(toCell, topSpeed));
        for (int i = 0; i < Math.abs(speed - cycle.speed()); i++) {
            forecast.order(speed > cycle.speed() ? Command.FASTER : Command.SLOWER);
        }
    }

    private Decision choose(CycleForecast forecast, LineOfSight lineOfSight) {
        int speed = Math.max(topSpeed, ACCELERATION);
        SearchPosition position = new PositionBuilder(forecast, lattice).build(speed);
        if (!position.exits().isEmpty()) {
            return strategy.choose(position);
        }
        CycleState cycle = forecast.cycle();
        Heading ahead = cycle.heading();
        Heading clearest = Stream.of(ahead, ahead.clockwise(), ahead.anticlockwise())
                .max(Comparator.comparingInt(way -> lineOfSight.clearRun(cycle, way, strategy.pitch())))
                .orElseThrow();
        return new Decision(clearest, speed);
    }

    private static int divideRoundingUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
