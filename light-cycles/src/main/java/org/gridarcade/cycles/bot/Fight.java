package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.bot.Chambers.Room;
import org.gridarcade.cycles.bot.Outlook.Exit;
import org.gridarcade.cycles.bot.Outlook.Rival;

/**
 * One move's search for territory against one rival, the foe: alpha-beta, deepened until the budget is spent. Both
 * really move at once; here the foe sees each move before it answers, which errs on the safe side.
 */
final class Fight {
    private static final int INFINITY = 100_000_000;
    private static final int MAX_DEPTH = 40;

    /** A lead that is walled in is sure, and so worth several times one that is still fought over. */
    private static final int SURE_MOVE_WORTH = 8 * Chambers.OPEN_CELL_WORTH;

    /** To be sealed in one move ahead wins the game, and one move behind loses it. */
    private static final int VICTORY = 30 * Chambers.OPEN_CELL_WORTH;

    /** What a bot will give up to avoid a lane on which a rival could surprise it. */
    private static final int RISK = 150 * Chambers.OPEN_CELL_WORTH;

    /** A bot that is well ahead does not zigzag for crumbs: a turn must gain this fraction of its lead. */
    private static final int LEAD_PER_TURN_COST = 150;

    /** Derezzing together is a draw at best. */
    private static final int CRASH = -10 * Chambers.OPEN_CELL_WORTH;

    private final Outlook outlook;
    private final Board board;
    private final Rival foe;
    private final List<Rival> bystanders;
    private final double rivalPace;
    private final Voronoi voronoi;
    private final Chambers chambers;
    private final Budget budget;

    /** How often a move onto each cell has been the best; such moves are tried first. */
    private final int[] myHistory;

    private final int[] foeHistory;

    Fight(Outlook outlook, Rival foe, double rivalPace, Voronoi voronoi, Chambers chambers, Budget budget) {
        this.outlook = outlook;
        this.foe = foe;
        this.rivalPace = rivalPace;
        this.voronoi = voronoi;
        this.chambers = chambers;
        this.budget = budget;
        board = outlook.board();
        bystanders =
                outlook.rivals().stream().filter(rival -> !rival.equals(foe)).toList();
        myHistory = new int[board.size()];
        foeHistory = new int[board.size()];
    }

    Exit bestExit() {
        List<Exit> exits = new ArrayList<>(outlook.exits());
        int best = 0;
        for (int depth = 1; depth <= MAX_DEPTH && exits.size() > 1 && !budget.isSpent(); depth++) {
            int turnCost = Math.max(0, best) / LEAD_PER_TURN_COST;
            best = -INFINITY;
            // The best so far is tried first, so even an unfinished round can only improve on it.
            for (Exit exit : List.copyOf(exits)) {
                int cost = (exit.risky() ? RISK : 0) + (exit.heading() == outlook.heading() ? 0 : turnCost);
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

    private int myMoves(int me, int foeCell, int depth, int floor, int ceiling) {
        if (depth == 0 || board.exits(me) == 0 || board.exits(foeCell) == 0) {
            return evaluate(me, foeCell);
        }
        int best = -INFINITY;
        int bestCell = me;
        for (int exits = board.exits(me); exits != 0 && best < ceiling && !budget.isSpent(); ) {
            int exit = mostPromising(me, exits, myHistory);
            exits ^= exit;
            int next = board.through(me, exit);
            int value = foeMoves(next, foeCell, depth, Math.max(floor, best), ceiling);
            if (value > best) {
                best = value;
                bestCell = next;
            }
        }
        myHistory[bestCell] += best > floor ? depth * depth : 0;
        return best;
    }

    private int foeMoves(int me, int foeCell, int depth, int floor, int ceiling) {
        int exits = board.exits(foeCell);
        board.take(me);
        int worst = exits == 0 ? evaluate(me, foeCell) : INFINITY;
        int worstCell = foeCell;
        while (exits != 0 && worst > floor && !budget.isSpent()) {
            int exit = mostPromising(foeCell, exits, foeHistory);
            exits ^= exit;
            int next = board.through(foeCell, exit);
            int value = CRASH;
            if (next != me) {
                board.take(next);
                value = myMoves(me, next, depth - 1, floor, Math.min(ceiling, worst));
                board.free(next);
            }
            if (value < worst) {
                worst = value;
                worstCell = next;
            }
        }
        board.free(me);
        foeHistory[worstCell] += worst < ceiling ? depth * depth : 0;
        budget.spend(1);
        return worst;
    }

    private int mostPromising(int cell, int exits, int[] history) {
        int best = exits;
        for (int rest = Board.rest(exits); rest != 0; rest = Board.rest(rest)) {
            if (history[board.through(cell, rest)] > history[board.through(cell, best)]) {
                best = rest;
            }
        }
        return Integer.lowestOneBit(best);
    }

    private int evaluate(int me, int foeCell) {
        voronoi.divide(board, me, foeCell, bystanders, rivalPace);
        budget.spend(voronoi.cellsReached());
        Room mine = chambers.measure(board, me, Voronoi.ME);
        Room foes = chambers.measure(board, foeCell, Voronoi.FOE);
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
