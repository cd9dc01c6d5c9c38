package org.gridarcade.cycles.bot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/**
 * Rides for room: from crossing to crossing of a lattice, each time the way that leaves this rider the most
 * {@link Territory} and its rivals the least.
 */
final class Contest {
    /** The finest pitch, in whole frames at top speed, at which a lattice covers the grid. */
    static final int PITCH = 20;

    /** With fewer crossings than this, a rider needs the finer lattice. */
    private static final int CRAMPED = 60;

    /** Rivals that are slower than this are expected to speed up. */
    private static final int SLOWEST_RIVAL = 5;

    /** A turn has to gain this much {@link RoomValue}. Long straight walls leave room that is easier to fill. */
    private static final double TURN_COST = 4;

    private static final double CRASH = 10 * RoomValue.NO_ROOM;

    /** How far ahead a closing edge is first looked at. */
    private static final int FIRST_LOOK_FRAMES = 60;

    /** Alone, a rider looks no sooner than it could be anywhere, or it would ride about to keep everything in reach. */
    private static final int ALONE_LOOK_FRAMES = 180;

    private final Skill skill;
    private final Random random;

    Contest(Skill skill, Random random) {
        this.skill = skill;
        this.random = random;
    }

    /**
     * Chooses a move.
     *
     * @param isAlone whether no rival can be reached
     */
    Move choose(CycleForecast forecast, int roomInCrossings, boolean isAlone) {
        Pixel here = forecast.position();
        boolean isCramped = roomInCrossings < CRAMPED && skill.usesFineRoom();
        int pitch = pitch(forecast, isCramped);
        Lattice lattice = forecast.lattice(here, pitch, isCramped ? here : Pixel.CENTRE);
        int speed = isAlone && skill.usesFineRoom() && forecast.hasClosingEdge()
                ? forecast.speedFloor()
                : Math.max(skill.speed(), forecast.speedFloor());
        Heading ahead = forecast.cycle().heading();
        Heading whim =
                skill.hasWhim(random) ? (random.nextBoolean() ? ahead.clockwise() : ahead.anticlockwise()) : null;
        Move best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (Heading heading : List.of(ahead, ahead.clockwise(), ahead.anticlockwise())) {
            Move move = new Move(heading, pitch, speed);
            int run = forecast.clearRun(here, heading, pitch);
            double score =
                    run < pitch ? CRASH + run : score(forecast, lattice.with(here.wall(heading, pitch)), move, isAlone);
            if (heading == whim && score > 0) {
                score *= skill.whimAppeal();
            } else if (heading == ahead && !isAlone) {
                score += TURN_COST;
            }
            if (best == null || score > bestScore) {
                best = run < pitch ? new Move(heading, Math.max(1, run), speed) : move;
                bestScore = score;
            }
        }
        return Objects.requireNonNull(best);
    }

    /** The finest pitch at which a lattice covers the room, in whole frames at top speed. */
    private int pitch(CycleForecast forecast, boolean isCramped) {
        if (!skill.usesFineRoom()) {
            return PITCH;
        }
        boolean coversTheGrid = Grid.SIZE - 2 * forecast.edgeInset(0) <= Long.SIZE * Grid.MAX_SPEED;
        return isCramped || coversTheGrid ? Grid.MAX_SPEED : PITCH;
    }

    /** The mean of what the move gets if the others ride straight on, and if they ride in every way at top speed. */
    private double score(CycleForecast forecast, Lattice lattice, Move move, boolean isAlone) {
        Pixel to = forecast.position().plus(move.heading(), move.pixels());
        int frames = forecast.lead() + (move.pixels() + move.speed() - 1) / move.speed();
        RoomValue value = new RoomValue(lattice, forecast, isAlone ? ALONE_LOOK_FRAMES : FIRST_LOOK_FRAMES);
        List<Territory> outcomes = isAlone
                ? List.of(alone(forecast, lattice, to, move.speed()))
                : List.of(expected(forecast, lattice, to, frames), feared(forecast, lattice, to, frames));
        double score = outcomes.stream()
                        .mapToDouble(outcome -> value.of(outcome, skill.aggression()))
                        .sum()
                / outcomes.size();
        // Among equals, keep to the walls and to the room that will go first, so as not to cut the rest in two.
        long open = Stream.of(
                        move.heading(),
                        move.heading().clockwise(),
                        move.heading().anticlockwise())
                .filter(heading -> forecast.clearRun(to, heading, move.pixels()) == move.pixels())
                .count();
        double outwards = forecast.hasClosingEdge() ? Math.signum(score) * to.ring() / move.pixels() : 0;
        return score + 1e-3 * (outwards - 1.5 * open);
    }

    private Territory alone(CycleForecast forecast, Lattice lattice, Pixel to, int speed) {
        Territory territory = new Territory(lattice, forecast);
        territory.place(territory.own, to, speed);
        territory.spread(skill.foresightFrames());
        return territory;
    }

    private Territory expected(CycleForecast forecast, Lattice lattice, Pixel to, int frames) {
        Lattice later = lattice;
        Map<CycleState, Pixel> ends = new LinkedHashMap<>();
        for (CycleState other : forecast.others()) {
            Pixel from = Pixel.of(other);
            int run = forecast.clearRun(from, other.heading(), other.speed() * frames);
            later = other.wallOn() ? later.with(from.wall(other.heading(), run)) : later;
            ends.put(other, from.plus(other.heading(), run));
        }
        Territory territory = new Territory(later, forecast);
        ends.forEach((other, end) ->
                place(territory, forecast, lattice, other, end, Math.max(SLOWEST_RIVAL, other.speed())));
        // The way there may be cut by then.
        if (!crossesPath(forecast, to, ends)) {
            territory.place(territory.own, to, Grid.MAX_SPEED);
        }
        territory.spread(skill.foresightFrames());
        return territory;
    }

    /** Whether the ride to a crossing meets the way of another cycle. */
    private static boolean crossesPath(CycleForecast forecast, Pixel to, Map<CycleState, Pixel> ends) {
        Pixel from = forecast.position();
        for (Map.Entry<CycleState, Pixel> way : ends.entrySet()) {
            CycleState start = way.getKey();
            Pixel end = way.getValue();
            if (overlap(from.x(), to.x(), start.x(), end.x()) && overlap(from.y(), to.y(), start.y(), end.y())) {
                return true;
            }
        }
        return false;
    }

    private static boolean overlap(int a, int b, int c, int d) {
        return Math.max(Math.min(a, b), Math.min(c, d)) <= Math.min(Math.max(a, b), Math.max(c, d));
    }

    private Territory feared(CycleForecast forecast, Lattice lattice, Pixel to, int frames) {
        Territory territory = new Territory(lattice, forecast);
        forecast.others().forEach(other -> place(territory, forecast, lattice, other, Pixel.of(other), Grid.MAX_SPEED));
        territory.spread(frames);
        territory.place(territory.own, to, Grid.MAX_SPEED);
        territory.spread(skill.foresightFrames());
        return territory;
    }

    private static void place(
            Territory territory, CycleForecast forecast, Lattice lattice, CycleState other, Pixel at, int speed) {
        Territory.Side side = forecast.isTeamMate(other) ? territory.mates : territory.rivals;
        forecast.crossingFor(at, other.heading(), lattice)
                .ifPresent(crossing -> territory.place(side, crossing, speed));
    }
}
