package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.function.Function;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;

/** A sparring partner that tries to win by doing as little as it can. Internal, for tests and benchmarks. */
public final class LazyRider implements Bot {
    private final int speed;
    private final boolean wallOn;
    private final Function<CycleForecast, Heading> steering;
    private int firstUnplannedFrame;

    private LazyRider(int speed, boolean wallOn, Function<CycleForecast, Heading> steering) {
        this.speed = speed;
        this.wallOn = wallOn;
        this.steering = steering;
    }

    /** Rides round a square with its wall off, and never looks where it is going. */
    public static Bot circler(int speed, int framesPerSide) {
        return new LazyRider(speed, false, forecast -> {
            Heading ahead = forecast.cycle().heading();
            return forecast.nextFrame() % framesPerSide == 0 ? ahead.clockwise() : ahead;
        });
    }

    /** Rides straight until it would come within {@code margin} pixels of a wall, and turns to the clearer side. */
    public static Bot crawler(int speed, int margin, boolean wallOn) {
        return new LazyRider(speed, wallOn, forecast -> {
            CycleState cycle = forecast.cycle();
            Heading ahead = cycle.heading();
            int needed = margin + Math.max(speed, forecast.speedFloor());
            return forecast.lineOfSight().clearRun(cycle, ahead, needed) == needed
                    ? ahead
                    : forecast.lineOfSight().clearestWay(cycle, Grid.SIZE);
        });
    }

    @Override
    public List<Order> think(Sight sight) {
        CycleForecast forecast = new CycleForecast(sight);
        while (forecast.nextFrame() < sight.firstFrame() + 2) {
            if (forecast.nextFrame() >= Math.max(sight.firstFrame(), firstUnplannedFrame)) {
                forecast.steer(steering.apply(forecast), Math.max(speed, forecast.speedFloor()), wallOn);
                firstUnplannedFrame = forecast.nextFrame() + 1;
            }
            forecast.rideFrame();
        }
        return forecast.newOrders();
    }
}
