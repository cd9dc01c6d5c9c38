package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.gridarcade.cycles.bot.Outlook.Exit;
import org.gridarcade.cycles.bot.Outlook.Rival;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/** Makes the {@link Outlook} for one move. In the frames not yet seen, rivals are taken to ride straight on. */
final class Surveyor {
    private final Forecast forecast;
    private final GameView game;
    private final Lattice lattice;
    private final Sightlines sightlines;
    private final Board board;
    private final CycleState me;
    private final List<CycleState> others;

    Surveyor(Forecast forecast, Lattice lattice) {
        this.forecast = forecast;
        this.lattice = lattice;
        game = forecast.game();
        sightlines = new Sightlines(game.walls());
        board = lattice.emptyBoard();
        me = forecast.cycle();
        others = game.riding().stream()
                .filter(cycle -> cycle.rider() != me.rider())
                .sorted(Comparator.comparingInt(me::distanceTo))
                .toList();
    }

    /** Surveys the game for a bot that will ride its next lane at about this speed. */
    Outlook survey(int speed) {
        for (int rider = 0; rider < game.riders().size(); rider++) {
            game.walls().of(rider).forEach(wall -> lattice.draw(wall, board));
        }
        forecast.wallsToCome().forEach(wall -> lattice.draw(wall, board));
        int cell = board.cell(lattice.column(me.x()), lattice.row(me.y()));
        board.take(cell);
        List<CycleState> projected = others.stream().map(this::project).toList();
        // The exits come first: a rival's cell is only roughly its place, and must not bar a way that is open.
        List<Exit> exits = exits(cell, speed);
        List<Rival> rivals = new ArrayList<>();
        for (CycleState other : projected) {
            cellFor(other, exits).ifPresent(place -> {
                board.take(place);
                rivals.add(new Rival(place, other.speed()));
            });
        }
        int limit = game.timing().frameLimit();
        int framesLeft = limit == 0 ? Integer.MAX_VALUE : Math.max(1, limit - forecast.nextFrame());
        return new Outlook(board, cell, me.heading(), exits, rivals, forecast.nextFrame(), framesLeft);
    }

    private CycleState project(CycleState other) {
        Heading heading = other.heading();
        int run = sightlines.clearRun(other, heading, other.speed() * forecast.lead());
        lattice.draw(new Wall(other.x(), other.y(), heading, run), board);
        int x = other.x() + heading.dx() * run;
        int y = other.y() + heading.dy() * run;
        return new CycleState(other.rider(), x, y, heading, other.speed(), other.wallOn());
    }

    private List<Exit> exits(int cell, int speed) {
        Traffic traffic = new Traffic(others, sightlines, forecast.lead());
        List<Exit> exits = new ArrayList<>();
        Heading ahead = me.heading();
        for (Heading way : List.of(ahead, ahead.clockwise(), ahead.anticlockwise())) {
            if (board.hasExit(cell, way)) {
                Wall lane = new Wall(me.x() + way.dx(), me.y() + way.dy(), way, lattice.pitch());
                Traffic.Danger danger = traffic.dangerOn(lane, speed);
                if (danger != Traffic.Danger.LIKELY) {
                    exits.add(new Exit(way, board.neighbour(cell, way), danger == Traffic.Danger.POSSIBLE));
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
            int cell = board.cell(column, row);
            int distance = Math.abs(x - other.x()) + Math.abs(y - other.y());
            if (distance < least
                    && Grid.contains(x, y)
                    && !board.isTaken(cell)
                    && exits.stream().noneMatch(exit -> exit.cell() == cell)
                    && sightlines.reaches(other, x, y)) {
                nearest = OptionalInt.of(cell);
                least = distance;
            }
        }
        return nearest;
    }
}
