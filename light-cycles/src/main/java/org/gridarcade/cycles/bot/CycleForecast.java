package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Cycle;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.rules.Walls;

/** A bot's own cycle, ridden on from the latest frame that it has seen, and the walls as they will then be. */
final class CycleForecast {
    private static final int LANE_LOOK_PIXELS = 200;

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
    void steer(Heading heading, int speed) {
        CycleState now = cycle.state();
        now.heading().turnTo(heading).ifPresent(this::order);
        for (int i = 0; i < Math.abs(speed - now.speed()); i++) {
            order(speed > now.speed() ? Command.FASTER : Command.SLOWER);
        }
    }

    void rideFrame() {
        CycleState before = cycle.state();
        CycleState after = cycle.rideAlone(game.walls());
        wallsToCome.add(new Wall(before.x(), before.y(), after.heading(), before.distanceTo(after)));
        nextFrame++;
    }

    /** The lowest speed allowed in the next two frames. */
    int speedFloor() {
        return Math.max(1, game.timing().rules().speedFloor(nextFrame + 1));
    }

    /** How far the edge will have closed in, so many frames after the next. */
    int edgeInset(int framesLater) {
        return game.timing().rules().edgeInset(nextFrame + framesLater);
    }

    boolean hasClassicRules() {
        return game.timing().rules().isClassic();
    }

    boolean hasClosingEdge() {
        RuleSet rules = game.timing().rules();
        return rules.edgeFrame() > 0 && rules.edgeSpeed() > 0;
    }

    /** How many pixels can be ridden from one in a straight line, up to a limit. */
    int clearRun(Pixel from, Heading heading, int limit) {
        int inset = edgeInset(2);
        for (int run = 0; run < limit; run++) {
            int x = from.x() + heading.dx() * (run + 1);
            int y = from.y() + heading.dy() * (run + 1);
            if (!Grid.contains(x, y, inset) || game.walls().blocks(x, y) || isToCome(x, y)) {
                return run;
            }
        }
        return limit;
    }

    private boolean isToCome(int x, int y) {
        for (Wall wall : wallsToCome) {
            if (wall.length() > 0 && wall.covers(x, y)) {
                return true;
            }
        }
        return false;
    }

    /** The crossings around a pixel that can be ridden to with one turn at most, the nearest first. */
    Stream<Pixel> crossingsNear(Pixel from, Lattice lattice) {
        return lattice.cornersAround(from).stream().filter(to -> {
            Pixel first = new Pixel(to.x(), from.y());
            Pixel second = new Pixel(from.x(), to.y());
            return (isClear(from, first) && isClear(first, to)) || (isClear(from, second) && isClear(second, to));
        });
    }

    /** The crossing nearest to a cycle, or if it is in a lane between the lines, to where that lane soon leads. */
    Optional<Pixel> crossingFor(Pixel at, Heading heading, Lattice lattice) {
        int run = clearRun(at, heading, LANE_LOOK_PIXELS);
        return IntStream.iterate(0, ahead -> ahead <= run, ahead -> ahead + lattice.pitch())
                .mapToObj(
                        ahead -> crossingsNear(at.plus(heading, ahead), lattice).findFirst())
                .flatMap(Optional::stream)
                .findFirst();
    }

    private boolean isClear(Pixel from, Pixel to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        Heading heading = dx != 0 ? (dx > 0 ? Heading.EAST : Heading.WEST) : dy > 0 ? Heading.SOUTH : Heading.NORTH;
        int distance = Math.abs(dx + dy);
        return clearRun(from, heading, distance) == distance;
    }

    /** A {@link Lattice} with every wall drawn on it. */
    Lattice lattice(Pixel crossing, int pitch, Pixel middle) {
        Lattice lattice = new Lattice(crossing, pitch, middle);
        for (int rider = 0; rider < game.riders().size(); rider++) {
            game.walls().of(rider).forEach(lattice::draw);
        }
        wallsToCome.forEach(lattice::draw);
        return lattice;
    }

    Walls laidWalls() {
        return game.walls();
    }

    /** What this cycle lays between the latest frame seen and its position. */
    List<Wall> wallsToCome() {
        return wallsToCome;
    }

    /** The other cycles that still ride, as they were last seen. */
    List<CycleState> others() {
        int own = cycle().rider();
        return game.riding().stream().filter(other -> other.rider() != own).toList();
    }

    boolean isTeamMate(CycleState other) {
        return game.teams().areTogether(other.rider(), cycle().rider());
    }

    /** How many frames the game has left; empty if it has no time limit. */
    OptionalInt framesLeft() {
        int limit = game.timing().frameLimit();
        return limit == 0 ? OptionalInt.empty() : OptionalInt.of(Math.max(1, limit - nextFrame));
    }

    CycleState cycle() {
        return cycle.state();
    }

    Pixel position() {
        return Pixel.of(cycle());
    }

    int nextFrame() {
        return nextFrame;
    }

    /** How many frames this is ahead of what the bot has seen. */
    int lead() {
        return nextFrame - 1 - game.frame();
    }

    List<Order> newOrders() {
        return newOrders;
    }
}
