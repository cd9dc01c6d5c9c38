package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.SearchPosition.Exit;
import org.gridarcade.cycles.bot.Strategy.Decision;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.RuleSet;

/** Decides what a bot does at a cell: ambush a prey, pursue it, or ride as its {@link Strategy} says. */
final class Tactician {
    /** A pitch that whole frames cover at any speed floor, if need be at top speed. */
    private static final int TOP_SPEED_PITCH = 2 * Grid.MAX_SPEED;

    /** With no more cells left than this, it looks for a way on between the lines. */
    private static final int CRAMPED_CELLS = 4;

    /** With no more cells left than this, it spends its charge on riding round them. */
    private static final int LAST_CELLS = 30;

    /** The cells that it keeps for itself in a chase. */
    private static final int ROOM_TO_CHASE = 40;

    /** The cells that it keeps when it may have to wait for the time limit. */
    private static final int ROOM_TO_WAIT = 150;

    /** With its wall longer than any other by this many pixels, it can leave it off and still win on time. */
    private static final int SAFE_WALL_LEAD = 200;

    /** A ride to the next cell of a lattice with this pitch. */
    record LatticeMove(Heading heading, int speed, int pitch, boolean wallOn) {}

    private final Strategy strategy;
    private final Tactics tactics;
    private final Scout scout;
    private final Voronoi voronoi = new Voronoi();

    Tactician(Strategy strategy, Scout scout) {
        this.strategy = strategy;
        this.scout = scout;
        tactics = strategy.tactics();
    }

    /** A dash at a prey, if one is in range. */
    Optional<Route> ambush(CycleForecast forecast) {
        Ambush ambush = new Ambush(forecast, scout.tracks(), voronoi, pitch(forecast), tactics.clearance());
        return catchable(forecast).findFirst().flatMap(ambush::on);
    }

    /** The next move on the lattice, for a bot that rides at about this speed. */
    LatticeMove choose(CycleForecast forecast, int speed) {
        SearchPosition position = survey(forecast, speed);
        if (position.exits().isEmpty()) {
            return new LatticeMove(
                    forecast.lineOfSight().clearestWay(forecast.cycle(), position.pitch()),
                    speed,
                    position.pitch(),
                    true);
        }
        boolean stalled = tactics.hunts()
                && scout.seesStalling(forecast.game().walls(), forecast.cycle().rider());
        boolean wallOff = tactics.switchesWall() && gainsByWallOff(forecast, position, stalled);
        Optional<Exit> chase = chase(forecast, position, stalled ? ROOM_TO_WAIT : ROOM_TO_CHASE);
        if (chase.isPresent()) {
            return new LatticeMove(chase.get().heading(), Grid.MAX_SPEED, position.pitch(), !wallOff);
        }
        Decision decision = strategy.choose(position);
        int lasting = stalled && !wallOff ? Pace.untilTimeLimit(position, voronoi) : Grid.MAX_SPEED;
        return new LatticeMove(decision.heading(), Math.min(decision.speed(), lasting), position.pitch(), !wallOff);
    }

    /** A charge is kept for the last few cells. With no charge, the wall is off while the bot would win on time. */
    private boolean gainsByWallOff(CycleForecast forecast, SearchPosition position, boolean stalled) {
        GameView game = forecast.game();
        RuleSet rules = game.timing().rules();
        if (rules.hasCharge()) {
            return rules.gapFramesLeft(forecast.cycle()) > 0 && cellsInReach(position) <= LAST_CELLS;
        }
        return stalled
                && game.timing().frameLimit() > 0
                && scout.wallLead(game.walls(), forecast.cycle().rider()) > SAFE_WALL_LEAD;
    }

    private Stream<RivalTrack> catchable(CycleForecast forecast) {
        return scout.catchable(forecast.cycle())
                .filter(rival -> tactics.reckless() || (tactics.hunts() && Scout.isIdle(rival)));
    }

    /** The way to the nearest rival that is worth a chase. Under a speed floor, every slower one is. */
    private Optional<Exit> chase(CycleForecast forecast, SearchPosition position, int leastRoom) {
        return catchable(forecast)
                .filter(rival -> forecast.speedFloor() > 1 || Scout.isIdle(rival))
                .findFirst()
                .flatMap(prey -> Pursuit.towards(prey.latest().rider(), position, leastRoom, voronoi));
    }

    /** The position on the usual lattice or, if that has run out and the gaps lead further, on one twice as fine. */
    private SearchPosition survey(CycleForecast forecast, int speed) {
        int pitch = pitch(forecast);
        SearchPosition usual = new PositionBuilder(forecast, pitch).build(speed);
        if (!tactics.usesGaps() || cellsInReach(usual) > CRAMPED_CELLS) {
            return usual;
        }
        SearchPosition fine = new PositionBuilder(forecast, pitch / 2).build(speed);
        return cellsInReach(fine) > 2 * cellsInReach(usual) ? fine : usual;
    }

    private int cellsInReach(SearchPosition position) {
        voronoi.divide(position.graph(), position.cell(), List.of());
        return position.exits().isEmpty() ? 0 : voronoi.myCells();
    }

    private int pitch(CycleForecast forecast) {
        return forecast.canStopAfter(strategy.pitch()) ? strategy.pitch() : TOP_SPEED_PITCH;
    }
}
