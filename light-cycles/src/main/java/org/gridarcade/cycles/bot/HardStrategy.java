package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.bot.SearchPosition.Exit;
import org.gridarcade.cycles.bot.SearchPosition.Rival;
import org.gridarcade.cycles.rules.Grid;

/** The hard bot. It fights for territory at full speed, and once sealed in fills its space at a speed that lasts. */
final class HardStrategy implements Strategy {
    private static final int PITCH = 20;
    private static final Tactics TACTICS = new Tactics(true, false, 1, true, true);
    private static final int FIGHT_BUDGET = 25_000;
    private static final int FILLING_BUDGET = 5_000;

    /** A hurried bot divides its budgets by this: a shallow search in time beats a deep one too late. */
    private static final int HURRIED_DIVISOR = 8;

    /** It gathers speed over the first seconds, so that nobody is boxed in before they have set off. */
    private static final int FRAMES_PER_SPEED_STEP = 10;

    /** However slow a rival is now, it may speed up. */
    private static final double LEAST_RIVAL_PACE = 0.6;

    private final Voronoi voronoi = new Voronoi();
    private final Chambers chambers = new Chambers(voronoi);
    private boolean hurried;

    @Override
    public int pitch() {
        return PITCH;
    }

    @Override
    public Tactics tactics() {
        return TACTICS;
    }

    @Override
    public Decision choose(SearchPosition position) {
        Optional<Rival> foe = nearestInReach(position);
        if (foe.isPresent()) {
            int speed = Math.min(1 + position.frame() / FRAMES_PER_SPEED_STEP, Grid.MAX_SPEED);
            return new Decision(fight(position, foe.get(), budget(FIGHT_BUDGET)).heading(), speed);
        }
        return new Decision(fill(position, budget(FILLING_BUDGET)).heading(), Pace.outlasting(position, chambers));
    }

    @Override
    public void hurry() {
        hurried = true;
    }

    private SearchBudget budget(int cells) {
        return new SearchBudget(hurried ? cells / HURRIED_DIVISOR : cells);
    }

    /** The rival with the shortest ride to this bot; none if the bot is sealed in. */
    Optional<Rival> nearestInReach(SearchPosition position) {
        CellGraph graph = position.graph();
        voronoi.divide(graph, position.cell(), List.of());
        Optional<Rival> nearest = Optional.empty();
        int least = Integer.MAX_VALUE;
        for (Rival rival : position.rivals()) {
            for (int exits = graph.exits(rival.cell()); exits != 0; exits = CellGraph.rest(exits)) {
                int cell = graph.through(rival.cell(), exits);
                if (voronoi.owner(cell) == Voronoi.ME && voronoi.distance(cell) < least) {
                    least = voronoi.distance(cell);
                    nearest = Optional.of(rival);
                }
            }
        }
        return nearest;
    }

    Exit fight(SearchPosition position, Rival foe, SearchBudget budget) {
        double pace = Math.max(LEAST_RIVAL_PACE, (double) foe.speed() / Grid.MAX_SPEED);
        return new AlphaBetaSearch(position, foe, pace, voronoi, chambers, budget).bestExit();
    }

    Exit fill(SearchPosition position, SearchBudget budget) {
        return new SpaceFillSearch(position, chambers, budget).bestExit();
    }
}
