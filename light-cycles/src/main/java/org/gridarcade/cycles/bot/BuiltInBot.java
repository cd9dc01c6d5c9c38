package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;
import org.jspecify.annotations.Nullable;

/** The rider behind every level: a {@link Contest} while it shares its room, and then the {@link Filler}. */
final class BuiltInBot implements Bot {
    private final Skill skill;
    private final Random random;
    private final PlanningHorizon horizon = new PlanningHorizon();
    private final Contest contest;
    private final Filler filler;
    private @Nullable Home home;
    private boolean isAlone;
    private int firstUnplannedFrame;

    /** What is left of the move that is being ridden. */
    private Move move = new Move(Heading.NORTH, 0, 1);

    private boolean wasLate;

    BuiltInBot(Skill skill, Random random) {
        this.skill = skill;
        this.random = random;
        contest = new Contest(skill, random);
        filler = new Filler(random);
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

    @Override
    public boolean isSealedOff() {
        return isAlone;
    }

    /** Rides a move in frames of about equal length, none below the speed floor. */
    private void planFrame(CycleForecast forecast) {
        if (move.pixels() <= 0 || forecast.nextFrame() != firstUnplannedFrame) {
            move = react(forecast, choose(forecast));
        }
        int frames = Math.max(
                1,
                Math.min(
                        Math.floorDiv(move.pixels() + move.speed() - 1, move.speed()),
                        move.pixels() / forecast.speedFloor()));
        int speed = Math.max(forecast.speedFloor(), Math.min(Grid.MAX_SPEED, move.pixels() / frames));
        forecast.steer(move.heading(), speed);
        move = new Move(move.heading(), move.pixels() - speed, move.speed());
    }

    /** A rider who is late rides straight on for a moment, and then thinks again. */
    private Move react(CycleForecast forecast, Move chosen) {
        Heading ahead = forecast.cycle().heading();
        int late = chosen.heading() == ahead || wasLate ? 0 : skill.lateFrames(random);
        wasLate = late > 0;
        return wasLate ? new Move(ahead, late * chosen.speed(), chosen.speed()) : chosen;
    }

    private Move choose(CycleForecast forecast) {
        if (home == null
                || !home.isNear(forecast.position())
                || !home.visitors(forecast).isEmpty()) {
            Home room = new Home(forecast);
            List<CycleState> visitors = room.visitors(forecast);
            isAlone = visitors.stream().allMatch(forecast::isTeamMate);
            if (!visitors.isEmpty() || !skill.usesFineRoom() || !forecast.hasClassicRules()) {
                home = null;
                return contest.choose(forecast, room.crossings(), visitors.isEmpty());
            }
            home = room;
        }
        return filler.choose(forecast, home);
    }
}
