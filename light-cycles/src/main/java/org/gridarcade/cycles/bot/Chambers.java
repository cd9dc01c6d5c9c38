package org.gridarcade.cycles.bot;

import java.util.Arrays;

/**
 * Measures how much of its territory a rider can use. Articulation points split the territory into chambers, and a
 * rider that leaves a chamber cannot come back, so only the best chain of chambers counts.
 *
 * <p>This is Hopcroft and Tarjan's depth-first search for biconnected components. Cells are added to a running tally,
 * and taken off it again when they turn out to form a chamber.
 */
final class Chambers {
    private static final int CELL_WORTH = 2;

    /** Open cells are worth more than cramped ones: they are easier to defend and to fill. */
    private static final int EXIT_WORTH = 7;

    /** What a cell in the open adds to {@link Territory#worth}. */
    static final int OPEN_CELL_WORTH = CELL_WORTH + 4 * EXIT_WORTH;

    private static final int CORRIDOR_WORTH = CELL_WORTH + 2 * EXIT_WORTH;

    /**
     * The usable part of a territory.
     *
     * @param moves at least as many as the rider can make there
     * @param worth its value in a fight
     * @param contested whether it borders on cells that a rival can reach
     */
    record Territory(int moves, int worth, boolean contested) {}

    private final Voronoi voronoi;
    private final short[] order = new short[CellGraph.MAX_CELLS];
    private CellGraph graph = new CellGraph(1, 1);
    private byte side;
    private boolean alone;
    private int visited;
    private boolean contested;
    private int bestWorth;

    // The tally of the chamber being explored.
    private int cells;
    private int oddCells;
    private int worth;
    private int borders;

    // The best that lies beyond that chamber, with the moves kept apart by the colour of the door.
    private int movesBeyondEven;
    private int movesBeyondOdd;
    private int worthBeyond;

    Chambers(Voronoi voronoi) {
        this.voronoi = voronoi;
    }

    /** Measures one side's share of the latest division. */
    Territory measure(CellGraph divided, int start, byte owner) {
        alone = false;
        side = owner;
        return explore(divided, start);
    }

    /** At least as many moves as a rider can make from here if nobody interferes. */
    int movesAlone(CellGraph any, int start) {
        alone = true;
        return explore(any, start).moves();
    }

    /** The cells in the latest measurement, which is a measure of the work done. */
    int cellsVisited() {
        return visited;
    }

    private Territory explore(CellGraph any, int start) {
        graph = any;
        Arrays.fill(order, 0, graph.size(), (short) 0);
        visited = 0;
        bestWorth = 0;
        borders = 0;
        contested = false;
        movesBeyondEven = 0;
        movesBeyondOdd = 0;
        worthBeyond = 0;
        // Chambers hang together through the rider's own cell, so the search has to see it.
        graph.free(start);
        visit(start);
        graph.take(start);
        return new Territory(Math.max(movesBeyondEven, movesBeyondOdd), Math.max(bestWorth, worthBeyond), contested);
    }

    /** Returns the earliest cell, in the order of visiting, that borders on anything explored from this one. */
    private int visit(int cell) {
        int number = ++visited;
        order[cell] = (short) number;
        int earliest = number;
        cells++;
        oddCells += CellGraph.colour(cell);
        worth += CELL_WORTH + EXIT_WORTH * graph.exitCount(cell);
        for (int exits = graph.exits(cell); exits != 0; exits = CellGraph.rest(exits)) {
            int next = graph.through(cell, exits);
            if (order[next] != 0) {
                earliest = Math.min(earliest, order[next]);
            } else if (alone || voronoi.owner(next) == side) {
                earliest = Math.min(earliest, branch(cell, next));
            } else {
                borders++;
                contested = true;
            }
        }
        return earliest;
    }

    /** Explores from a neighbour. If the only way back is through {@code door}, what is found is a chamber. */
    private int branch(int door, int first) {
        int cellsBefore = cells;
        int oddBefore = oddCells;
        int worthBefore = worth;
        int bordersBefore = borders;
        int evenDoorBefore = movesBeyondEven;
        int oddDoorBefore = movesBeyondOdd;
        int worthBeyondBefore = worthBeyond;
        movesBeyondEven = 0;
        movesBeyondOdd = 0;
        worthBeyond = 0;
        int earliest = visit(first);
        if (earliest >= order[door]) {
            closeChamber(door, cells - cellsBefore, oddCells - oddBefore, worth - worthBefore, borders > bordersBefore);
            cells = cellsBefore;
            oddCells = oddBefore;
            worth = worthBefore;
            borders = bordersBefore;
        }
        movesBeyondEven = Math.max(movesBeyondEven, evenDoorBefore);
        movesBeyondOdd = Math.max(movesBeyondOdd, oddDoorBefore);
        worthBeyond = Math.max(worthBeyond, worthBeyondBefore);
        return earliest;
    }

    /** Turns a finished chamber, with the best beyond it, into what lies beyond its door. */
    private void closeChamber(int door, int size, int odd, int ownWorth, boolean onFront) {
        boolean oddDoor = CellGraph.colour(door) == 1;
        int like = oddDoor ? odd : size - odd;
        int unlike = size - like;
        // A path alternates colours, so the scarcer one limits it.
        int endingLike = 2 * Math.min(like, unlike) + (oddDoor ? movesBeyondOdd : movesBeyondEven);
        int endingUnlike = 2 * Math.min(like, unlike - 1) + 1 + (oddDoor ? movesBeyondEven : movesBeyondOdd);
        int moves = Math.max(endingLike, endingUnlike);
        movesBeyondOdd = oddDoor ? moves : 0;
        movesBeyondEven = oddDoor ? 0 : moves;
        worthBeyond += ownWorth;
        if (onFront) {
            // A rider must hurry to a chamber that is fought over, and has no time to fill those on the way.
            bestWorth = Math.max(bestWorth, worthBeyond + CORRIDOR_WORTH * voronoi.distance(door));
            worthBeyond = 0;
        }
    }
}
