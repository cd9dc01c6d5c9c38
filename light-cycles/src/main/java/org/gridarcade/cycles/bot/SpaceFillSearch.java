package org.gridarcade.cycles.bot;

import java.util.Comparator;
import java.util.List;
import org.gridarcade.cycles.bot.SearchPosition.Exit;

/**
 * One move's search for the longest ride through a sealed space. It hugs walls, and looks ever further ahead for a way
 * that wastes none of what {@link Chambers} says could still be used.
 */
final class SpaceFillSearch {
    private final CellGraph graph;
    private final List<Exit> exits;
    private final Chambers chambers;
    private final SearchBudget budget;

    SpaceFillSearch(SearchPosition position, Chambers chambers, SearchBudget budget) {
        this.chambers = chambers;
        this.budget = budget;
        graph = position.graph();
        exits = position.exits().stream()
                .sorted(Comparator.comparing(Exit::risky).thenComparingInt(exit -> graph.exitCount(exit.cell())))
                .toList();
    }

    Exit bestExit() {
        Exit choice = exits.get(0);
        int longest = Integer.MAX_VALUE;
        for (int depth = 0; depth < longest && exits.size() > 1; depth += 1 + depth / 2) {
            Exit best = choice;
            longest = 0;
            for (Exit exit : exits) {
                int moves = ride(exit.cell(), depth, longest);
                if (moves > longest) {
                    longest = moves;
                    best = exit;
                }
            }
            if (budget.isSpent() && depth > 0) {
                break;
            }
            choice = best;
        }
        return choice;
    }

    /** The moves that entering this cell promises; the answer is exact only if it is more than {@code toBeat}. */
    private int ride(int cell, int depth, int toBeat) {
        graph.take(cell);
        int bound = chambers.movesAlone(graph, cell);
        budget.spend(chambers.cellsVisited());
        int longest = bound;
        if (depth > 0 && bound >= toBeat) {
            longest = 0;
            for (int open = graph.exits(cell); open != 0 && longest < bound && !budget.isSpent(); ) {
                int exit = tightest(cell, open);
                open ^= exit;
                longest = Math.max(longest, ride(graph.through(cell, exit), depth - 1, Math.max(longest, toBeat - 1)));
            }
        }
        graph.free(cell);
        return 1 + longest;
    }

    private int tightest(int cell, int open) {
        int best = open;
        for (int rest = CellGraph.rest(open); rest != 0; rest = CellGraph.rest(rest)) {
            if (graph.exitCount(graph.through(cell, rest)) < graph.exitCount(graph.through(cell, best))) {
                best = rest;
            }
        }
        return Integer.lowestOneBit(best);
    }
}
