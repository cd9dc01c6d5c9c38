package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.bot.SearchPosition.Exit;
import org.gridarcade.cycles.bot.SearchPosition.Rival;

/** The normal bot. It takes the move that wins it cells and costs its nearest rival most, and ignores the reply. */
final class NormalStrategy implements Strategy {
    private static final int PITCH = 24;
    private static final int SPEED = 6;
    private static final Tactics TACTICS = new Tactics(true, true, 8, false, false);

    // The terms of a move's score besides territory, each counted in cells.
    private static final double FOE_CELL_PENALTY = 1.5;
    private static final int STRAIGHT_BONUS = 12;
    private static final int OPEN_EXIT_PENALTY = 2;
    private static final int RISK_PENALTY = 100;
    private static final int NOISE = 4;

    private final Random random;
    private final Voronoi voronoi = new Voronoi();
    private final Chambers chambers = new Chambers(voronoi);

    NormalStrategy(Random random) {
        this.random = random;
    }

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
        Exit best = position.exits().get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Exit exit : position.exits()) {
            double score = score(position, exit);
            if (score > most) {
                most = score;
                best = exit;
            }
        }
        return new Decision(best.heading(), SPEED);
    }

    private void divide(SearchPosition position, Exit exit) {
        List<Rival> rivals = position.rivals();
        if (rivals.isEmpty()) {
            voronoi.divide(position.graph(), exit.cell(), rivals);
        } else {
            voronoi.divide(position.graph(), exit.cell(), rivals.get(0).cell(), rivals.subList(1, rivals.size()), 1);
        }
    }

    private double score(SearchPosition position, Exit exit) {
        CellGraph graph = position.graph();
        graph.take(exit.cell());
        divide(position, exit);
        boolean contested = chambers.measure(graph, exit.cell(), Voronoi.ME).contested();
        graph.free(exit.cell());
        int cells = voronoi.myCells();
        double score = cells - FOE_CELL_PENALTY * voronoi.foeCells() - OPEN_EXIT_PENALTY * graph.exitCount(exit.cell());
        if (exit.heading() == position.heading()) {
            score += contested ? Math.min(STRAIGHT_BONUS, cells / 4) : 1;
        }
        return score + (contested ? NOISE * random.nextDouble() : 0) - (exit.risky() ? RISK_PENALTY : 0);
    }
}
