package org.gridarcade.cycles.bot;

import java.util.List;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Wall;
import org.jspecify.annotations.Nullable;

/**
 * Rides a cycle from cell to cell of a lattice, and asks a {@link Tactician} for the way at each. It leaves the lattice
 * for an ambush, or when a late order or a sudden wall forces it to, and then lays a new one under the cycle.
 */
final class LatticeBot implements Bot {
    /** The most that the speed changes from one move to the next, so that a player sees a sprint coming. */
    private static final int ACCELERATION = 3;

    private final Strategy strategy;
    private final Scout scout = new Scout();
    private final Tactician tactician;
    private final PlanningHorizon horizon = new PlanningHorizon();
    private @Nullable Lattice lattice;
    private Route ambush = Route.NONE;
    private boolean wallOn = true;
    private int firstUnplannedFrame;
    private int topSpeed;

    /** Whether the lane was clear on entering. Only a lane that is blocked later makes the bot choose again. */
    private boolean laneWasClear = true;

    LatticeBot(Strategy strategy) {
        this.strategy = strategy;
        tactician = new Tactician(strategy, scout);
    }

    @Override
    public List<Order> think(Sight sight) {
        int seen = sight.game().frame();
        if (seen < 0) {
            return List.of();
        }
        scout.watch(sight.game(), sight.rider());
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

    @Override
    public void hurry() {
        strategy.hurry();
    }

    private void planFrame(CycleForecast forecast) {
        int toCell = pixelsToCell(forecast);
        if (!ambush.isRideable(forecast, scout.tracks())) {
            ambush = toCell == 0 ? tactician.ambush(forecast).orElse(Route.NONE) : Route.NONE;
        }
        if (ambush.frames() > 0) {
            Wall step = ambush.steps().get(0);
            forecast.steer(step.heading(), step.length(), true);
            ambush = ambush.afterFirstStep();
            lattice = null;
        } else if (toCell == 0) {
            enterLane(forecast);
        } else {
            rideLane(forecast, forecast.cycle().heading(), toCell);
        }
    }

    /** The ride to the next cell; 0 if the way has to be chosen here. */
    private int pixelsToCell(CycleForecast forecast) {
        CycleState cycle = forecast.cycle();
        if (lattice == null || !lattice.carries(cycle)) {
            return 0;
        }
        int toCell = lattice.toNextLine(cycle.x(), cycle.y(), cycle.heading());
        boolean cutOff = laneWasClear && forecast.lineOfSight().clearRun(cycle, cycle.heading(), toCell) < toCell;
        return cutOff || !forecast.canStopAfter(toCell) ? 0 : toCell;
    }

    private void enterLane(CycleForecast forecast) {
        CycleState cycle = forecast.cycle();
        Tactician.LatticeMove move = tactician.choose(forecast, Math.max(topSpeed, ACCELERATION));
        lattice = Lattice.under(cycle, move.pitch());
        wallOn = move.wallOn();
        topSpeed = Math.max(topSpeed - ACCELERATION, Math.min(move.speed(), topSpeed + ACCELERATION));
        topSpeed = Math.max(topSpeed, forecast.speedFloor());
        laneWasClear = forecast.lineOfSight().clearRun(cycle, move.heading(), move.pitch()) == move.pitch();
        rideLane(forecast, move.heading(), move.pitch());
    }

    /** Cycles turn only between frames, so the speed must be one that ends a frame right on the cell. */
    private void rideLane(CycleForecast forecast, Heading heading, int toCell) {
        int frames = Math.min(divideRoundingUp(toCell, topSpeed), toCell / forecast.speedFloor());
        forecast.steer(heading, divideRoundingUp(toCell, frames), wallOn);
    }

    private static int divideRoundingUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
