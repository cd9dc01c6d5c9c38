package org.gridarcade.cycles.bot;

import java.util.Arrays;
import java.util.List;
import org.gridarcade.cycles.bot.Outlook.Rival;

/** Shares out the free cells: each goes to the side that can be there first. */
final class Voronoi {
    static final byte ME = 1;
    static final byte FOE = 2;
    static final byte OTHERS = 3;

    private static final byte NOBODY = 0;
    private static final byte TIED = 4;

    private final byte[] owners = new byte[Board.MAX_CELLS];
    private final short[] rounds = new short[Board.MAX_CELLS];
    private final Wave mine = new Wave(ME);
    private final Wave foes = new Wave(FOE);
    private final Wave others = new Wave(OTHERS);

    /** Shares the board out between one rider and all its rivals, as if they were equally fast. */
    void divide(Board board, int me, List<Rival> rivals) {
        begin(board, me, rivals);
        spread(board, 1);
    }

    /**
     * Shares the board out with one rival, the foe, as a side of its own.
     *
     * @param rivalPace the cells that rivals ride while this rider rides one; at most 1
     */
    void divide(Board board, int me, int foe, List<Rival> bystanders, double rivalPace) {
        begin(board, me, bystanders);
        foes.claim(foe, 0);
        spread(board, rivalPace);
    }

    private void begin(Board board, int me, List<Rival> rivals) {
        Arrays.fill(owners, 0, board.size(), NOBODY);
        mine.clear();
        foes.clear();
        others.clear();
        mine.claim(me, 0);
        for (Rival rival : rivals) {
            others.claim(rival.cell(), 0);
        }
    }

    private void spread(Board board, double rivalPace) {
        for (int round = 1; mine.isMoving() || foes.isMoving() || others.isMoving(); round++) {
            mine.advance(board, round);
            if ((int) (round * rivalPace) > (int) ((round - 1) * rivalPace)) {
                foes.advance(board, round);
                others.advance(board, round);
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

    /** The cells that anyone reached, which is a measure of the work done. */
    int cellsReached() {
        return mine.end + foes.end + others.end;
    }

    /** One side's breadth-first search. */
    private final class Wave {
        private final byte side;
        private final short[] queue = new short[Board.MAX_CELLS];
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

        void advance(Board board, int round) {
            for (int crest = end; next < crest; next++) {
                int from = queue[next];
                for (int exits = board.exits(from); exits != 0; exits = Board.rest(exits)) {
                    int cell = board.through(from, exits);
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
