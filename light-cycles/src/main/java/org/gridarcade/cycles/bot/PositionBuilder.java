package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.gridarcade.cycles.bot.SearchPosition.Exit;
import org.gridarcade.cycles.bot.SearchPosition.Rival;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/** Makes the {@link SearchPosition} for one move. In the frames not yet seen, rivals are taken to ride straight on. */
final class PositionBuilder {
    private final CycleForecast forecast;
    private final GameView game;
    private final Lattice lattice;
    private final LineOfSight lineOfSight;
    private final CellGraph graph;
    private final CycleState me;
    private final List<CycleState> others;

    PositionBuilder(CycleForecast forecast, int pitch) {
        this.forecast = forecast;
        lattice = Lattice.under(forecast.cycle(), pitch);
        game = forecast.game();
        lineOfSight = forecast.lineOfSight();
        graph = forecast.wallsOn(lattice);
        me = forecast.cycle();
        others = game.riding().stream()
                .filter(cycle -> cycle.rider() != me.rider())
                .sorted(Comparator.comparingInt(me::distanceTo))
                .toList();
    }

    /** Builds the position for a bot that will ride its next lane at about this speed. */
    SearchPosition build(int speed) {
        int cell = graph.cell(lattice.column(me.x()), lattice.row(me.y()));
        graph.take(cell);
        List<CycleState> projected = others.stream().map(this::project).toList();
        // The exits come first: a rival's cell is only roughly its place, and must not bar a way that is open.
        List<Exit> exits = exits(cell, speed);
        List<Rival> rivals = new ArrayList<>();
        for (CycleState other : projected) {
            cellFor(other, exits).ifPresent(place -> {
                graph.take(place);
                rivals.add(new Rival(other.rider(), place, other.speed()));
            });
        }
        int limit = game.timing().frameLimit();
        int framesLeft = limit == 0 ? Integer.MAX_VALUE : Math.max(1, limit - forecast.nextFrame());
        return new SearchPosition(
                graph, lattice.pitch(), cell, me.heading(), exits, rivals, forecast.nextFrame(), framesLeft);
    }

    private CycleState project(CycleState other) {
        Heading heading = other.heading();
        int run = lineOfSight.clearRun(other, heading, other.speed() * forecast.lead());
        if (other.wallOn()) {
            lattice.draw(new Wall(other.x(), other.y(), heading, run), graph);
        }
        int x = other.x() + heading.dx() * run;
        int y = other.y() + heading.dy() * run;
        return new CycleState(other.rider(), x, y, heading, other.speed(), other.wallOn());
    }

    private List<Exit> exits(int cell, int speed) {
        CollisionRisk risk = new CollisionRisk(others, lineOfSight, forecast.lead());
        List<Exit> exits = new ArrayList<>();
        Heading ahead = me.heading();
        for (Heading way : List.of(ahead, ahead.clockwise(), ahead.anticlockwise())) {
            if (graph.hasExit(cell, way)) {
                Wall lane = new Wall(me.x() + way.dx(), me.y() + way.dy(), way, lattice.pitch());
                CollisionRisk.Danger danger = risk.dangerOn(lane, speed);
                if (danger != CollisionRisk.Danger.LIKELY) {
                    exits.add(new Exit(way, graph.neighbour(cell, way), danger == CollisionRisk.Danger.POSSIBLE));
                }
            }
        }
        return exits;
    }

    /** The nearest of the four cells around a rival that it can get to. It has none in a gap between two lines. */
    private OptionalInt cellFor(CycleState other, List<Exit> exits) {
        OptionalInt nearest = OptionalInt.empty();
        int least = Integer.MAX_VALUE;
        for (int corner = 0; corner < 4; corner++) {
            int column = lattice.column(other.x()) + corner % 2;
            int row = lattice.row(other.y()) + corner / 2;
            int x = lattice.x(column);
            int y = lattice.y(row);
            int cell = graph.cell(column, row);
            int distance = Math.abs(x - other.x()) + Math.abs(y - other.y());
            if (distance < least
                    && lattice.has(column, row)
                    && !graph.isTaken(cell)
                    && exits.stream().noneMatch(exit -> exit.cell() == cell)
                    && lineOfSight.reaches(other, x, y)) {
                nearest = OptionalInt.of(cell);
                least = distance;
            }
        }
        return nearest;
    }
}
