package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.bot.Chambers.Territory;
import org.gridarcade.cycles.bot.SearchPosition.Exit;
import org.gridarcade.cycles.bot.SearchPosition.Rival;

/**
 * One move's search for territory against one rival, the foe: alpha-beta, deepened until the budget is spent. Both
 * really move at once; here the foe sees each move before it answers, which errs on the safe side.
 */
final class AlphaBetaSearch {
    private static final int INFINITY = 100_000_000;
    private static final int MAX_DEPTH = 40;

    /** A lead that is walled in is sure, and so worth several times one that is still fought over. */
    private static final int SURE_MOVE_WORTH = 8 * Chambers.OPEN_CELL_WORTH;

    /** To be sealed in one move ahead wins the game, and one move behind loses it. */
    private static final int VICTORY = 30 * Chambers.OPEN_CELL_WORTH;

    /** What a bot will give up to avoid a lane on which a rival could surprise it. */
    private static final int RISK = 150 * Chambers.OPEN_CELL_WORTH;

    /** A turn costs the bot's lead divided by this, so that a bot well ahead does not zigzag for tiny gains. */
    private static final int LEAD_PER_TURN_COST = 150;

    /** Derezzing together is a draw at best. */
    private static final int CRASH = -10 * Chambers.OPEN_CELL_WORTH;

    private final SearchPosition position;
    private final CellGraph graph;
    private final Rival foe;
    private final List<Rival> bystanders;
    private final double rivalPace;
    private final Voronoi voronoi;
    private final Chambers chambers;
    private final SearchBudget budget;

    /** How often a move onto each cell has been the best; such moves are tried first. */
    private final int[] myHistory;

    private final int[] foeHistory;

    AlphaBetaSearch(
            SearchPosition position,
            Rival foe,
            double rivalPace,
            Voronoi voronoi,
            Chambers chambers,
            SearchBudget budget) {
        this.position = position;
        this.foe = foe;
        this.rivalPace = rivalPace;
        this.voronoi = voronoi;
        this.chambers = chambers;
        this.budget = budget;
        graph = position.graph();
        bystanders =
                position.rivals().stream().filter(rival -> !rival.equals(foe)).toList();
        myHistory = new int[graph.size()];
        foeHistory = new int[graph.size()];
    }

    Exit bestExit() {
        List<Exit> exits = new ArrayList<>(position.exits());
        int best = 0;
        for (int depth = 1; depth <= MAX_DEPTH && exits.size() > 1 && !budget.isSpent(); depth++) {
            int turnCost = Math.max(0, best) / LEAD_PER_TURN_COST;
            best = -INFINITY;
            // The best so far is tried first, so even an unfinished round can only improve on it.
            for (Exit exit : List.copyOf(exits)) {
                int cost = (exit.risky() ? RISK : 0) + (exit.heading() == position.heading() ? 0 : turnCost);
                int value = foeMoves(exit.cell(), foe.cell(), depth, best + cost, INFINITY) - cost;
                if (value > best && !budget.isSpent()) {
                    best = value;
                    exits.remove(exit);
                    exits.add(0, exit);
                }
            }
        }
        return exits.get(0);
    }

    private int myMoves(int me, int foeCell, int depth, int alpha, int beta) {
        if (depth == 0 || graph.exits(me) == 0 || graph.exits(foeCell) == 0) {
            return evaluate(me, foeCell);
        }
        int best = -INFINITY;
        int bestCell = me;
        for (int exits = graph.exits(me); exits != 0 && best < beta && !budget.isSpent(); ) {
            int exit = mostPromising(me, exits, myHistory);
            exits ^= exit;
            int next = graph.through(me, exit);
            int value = foeMoves(next, foeCell, depth, Math.max(alpha, best), beta);
            if (value > best) {
                best = value;
                bestCell = next;
            }
        }
        myHistory[bestCell] += best > alpha ? depth * depth : 0;
        return best;
    }

    private int foeMoves(int me, int foeCell, int depth, int alpha, int beta) {
        int exits = graph.exits(foeCell);
        graph.take(me);
        int worst = exits == 0 ? evaluate(me, foeCell) : INFINITY;
        int worstCell = foeCell;
        while (exits != 0 && worst > alpha && !budget.isSpent()) {
            int exit = mostPromising(foeCell, exits, foeHistory);
            exits ^= exit;
            int next = graph.through(foeCell, exit);
            int value = CRASH;
            if (next != me) {
                graph.take(next);
                value = myMoves(me, next, depth - 1, alpha, Math.min(beta, worst));
                graph.free(next);
            }
            if (value < worst) {
                worst = value;
                worstCell = next;
            }
        }
        graph.free(me);
        foeHistory[worstCell] += worst < beta ? depth * depth : 0;
        budget.spend(1);
        return worst;
    }

    private int mostPromising(int cell, int exits, int[] history) {
        int best = exits;
        for (int rest = CellGraph.rest(exits); rest != 0; rest = CellGraph.rest(rest)) {
            if (history[graph.through(cell, rest)] > history[graph.through(cell, best)]) {
                best = rest;
            }
        }
        return Integer.lowestOneBit(best);
    }

    private int evaluate(int me, int foeCell) {
        voronoi.divide(graph, me, foeCell, bystanders, rivalPace);
        budget.spend(voronoi.cellsReached());
        Territory mine = chambers.measure(graph, me, Voronoi.ME);
        Territory foes = chambers.measure(graph, foeCell, Voronoi.FOE);
        if (!bystanders.isEmpty()) {
            // In a crowd, what the foe loses also helps the others.
            return mine.worth() - foes.worth() / (1 + bystanders.size());
        }
        if (mine.contested() || foes.contested()) {
            return mine.worth() - foes.worth();
        }
        int lead = mine.moves() - foes.moves();
        return Integer.signum(lead) * VICTORY + lead * SURE_MOVE_WORTH;
    }
}
