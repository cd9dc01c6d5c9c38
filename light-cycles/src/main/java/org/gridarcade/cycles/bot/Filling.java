package org.gridarcade.cycles.bot;

import java.util.Comparator;
import java.util.List;
import org.gridarcade.cycles.bot.Outlook.Exit;

/**
 * One move's search for the longest ride through a sealed room. It hugs walls, and looks ever further ahead for a way
 * that wastes none of what {@link Chambers} says could still be used.
 */
final class Filling {
    private final Board board;
    private final List<Exit> exits;
    private final Chambers chambers;
    private final Budget budget;

    Filling(Outlook outlook, Chambers chambers, Budget budget) {
        this.chambers = chambers;
        this.budget = budget;
        board = outlook.board();
        exits = outlook.exits().stream()
                .sorted(Comparator.comparing(Exit::risky).thenComparingInt(exit -> board.exitCount(exit.cell())))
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
        board.take(cell);
        int bound = chambers.movesAlone(board, cell);
        budget.spend(chambers.cellsVisited());
        int longest = bound;
        if (depth > 0 && bound >= toBeat) {
            longest = 0;
            for (int open = board.exits(cell); open != 0 && longest < bound && !budget.isSpent(); ) {
                int exit = tightest(cell, open);
                open ^= exit;
                longest = Math.max(longest, ride(board.through(cell, exit), depth - 1, Math.max(longest, toBeat - 1)));
            }
        }
        board.free(cell);
        return 1 + longest;
    }

    private int tightest(int cell, int open) {
        int best = open;
        for (int rest = Board.rest(open); rest != 0; rest = Board.rest(rest)) {
            if (board.exitCount(board.through(cell, rest)) < board.exitCount(board.through(cell, best))) {
                best = rest;
            }
        }
        return Integer.lowestOneBit(best);
    }
}
