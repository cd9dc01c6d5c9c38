package org.gridarcade.cycles.bot;

import java.util.Arrays;
import java.util.List;
import org.gridarcade.cycles.bot.SearchPosition.Rival;

/** Shares out the free cells: each goes to the side that can be there first. */
final class Voronoi {
    static final byte ME = 1;
    static final byte FOE = 2;
    static final byte OTHERS = 3;

    private static final byte NOBODY = 0;
    private static final byte TIED = 4;

    private final byte[] owners = new byte[CellGraph.MAX_CELLS];
    private final short[] rounds = new short[CellGraph.MAX_CELLS];
    private final Wave mine = new Wave(ME);
    private final Wave foes = new Wave(FOE);
    private final Wave others = new Wave(OTHERS);

    /** Shares the graph out between one rider and all its rivals, as if they were equally fast. */
    void divide(CellGraph graph, int me, List<Rival> rivals) {
        begin(graph, me, rivals);
        spread(graph, 1);
    }

    /**
     * Shares the graph out with one rival, the foe, as a side of its own.
     *
     * @param rivalPace the cells that rivals ride while this rider rides one; at most 1
     */
    void divide(CellGraph graph, int me, int foe, List<Rival> bystanders, double rivalPace) {
        begin(graph, me, bystanders);
        foes.claim(foe, 0);
        spread(graph, rivalPace);
    }

    private void begin(CellGraph graph, int me, List<Rival> rivals) {
        Arrays.fill(owners, 0, graph.size(), NOBODY);
        mine.clear();
        foes.clear();
        others.clear();
        mine.claim(me, 0);
        for (Rival rival : rivals) {
            others.claim(rival.cell(), 0);
        }
    }

    private void spread(CellGraph graph, double rivalPace) {
        for (int round = 1; mine.isMoving() || foes.isMoving() || others.isMoving(); round++) {
            mine.advance(graph, round);
            if ((int) (round * rivalPace) > (int) ((round - 1) * rivalPace)) {
                foes.advance(graph, round);
                others.advance(graph, round);
            }
        }
    }

    byte owner(int cell) {
        return owners[cell];
    }

    /** The round in which a cell was first reached. */
    int distance(int cell) {
        return rounds[cell];
    }

    /** The free cells that this rider reaches no later than anyone else. */
    int myCells() {
        return mine.end - 1;
    }

    /** The free cells that the foe reaches no later than anyone else; 0 if there is no foe. */
    int foeCells() {
        return Math.max(0, foes.end - 1);
    }

    /** The cells that anyone reached, which is a measure of the work done. */
    int cellsReached() {
        return mine.end + foes.end + others.end;
    }

    /** One side's breadth-first search. */
    private final class Wave {
        private final byte side;
        private final short[] queue = new short[CellGraph.MAX_CELLS];
        private int next;
        private int end;

        Wave(byte side) {
            this.side = side;
        }

        void clear() {
            next = 0;
            end = 0;
        }

        boolean isMoving() {
            return next < end;
        }

        void claim(int cell, int round) {
            owners[cell] = side;
            rounds[cell] = (short) round;
            queue[end++] = (short) cell;
        }

        void advance(CellGraph graph, int round) {
            for (int crest = end; next < crest; next++) {
                int from = queue[next];
                for (int exits = graph.exits(from); exits != 0; exits = CellGraph.rest(exits)) {
                    int cell = graph.through(from, exits);
                    byte owner = owners[cell];
                    if (owner == NOBODY) {
                        claim(cell, round);
                    } else if (owner != side && owner != TIED && rounds[cell] == round) {
                        claim(cell, round);
                        owners[cell] = TIED;
                    }
                }
            }
        }
    }
}
