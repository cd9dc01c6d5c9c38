package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.rules.Heading;

/**
 * Numbered cells, joined by lanes to their four neighbours. A cell can be taken, and a lane closed by a wall across it.
 *
 * <p>Searches spend most of their time here, so a cell's exits are a set of bits, which is read like this:
 *
 * <pre>{@code
 * for (int exits = graph.exits(cell); exits != 0; exits = CellGraph.rest(exits)) {
 *     int next = graph.through(cell, exits);
 * }
 * }</pre>
 */
final class CellGraph {
    static final int MAX_SIDE = 50;
    static final int MAX_CELLS = (MAX_SIDE + 1) * MAX_SIDE;

    private static final int NORTH = 1;
    private static final int EAST = 2;
    private static final int SOUTH = 4;
    private static final int WEST = 8;

    /** The cell numbers from one row to the next. It is odd, so that odd and even cells make a chequerboard. */
    private final int stride;

    private final int[] steps;
    private final byte[] lanes;
    private final byte[] exits;
    private final boolean[] taken;

    CellGraph(int columns, int rows) {
        stride = columns | 1;
        steps = new int[] {-stride, 1, stride, -1};
        lanes = new byte[stride * rows];
        for (int row = 0; row < rows; row++) {
            int upAndDown = (row > 0 ? NORTH : 0) | (row < rows - 1 ? SOUTH : 0);
            for (int column = 0; column < columns; column++) {
                lanes[cell(column, row)] =
                        (byte) (upAndDown | (column > 0 ? WEST : 0) | (column < columns - 1 ? EAST : 0));
            }
        }
        exits = lanes.clone();
        taken = new boolean[lanes.length];
    }

    int cell(int column, int row) {
        return row * stride + column;
    }

    /** One more than the highest cell number. */
    int size() {
        return lanes.length;
    }

    /** The cell's colour on the chequerboard, 0 or 1. Every move changes it. */
    static int colour(int cell) {
        return cell & 1;
    }

    /** The open lanes from this cell to free ones. */
    int exits(int cell) {
        return exits[cell];
    }

    int exitCount(int cell) {
        return Integer.bitCount(exits[cell]);
    }

    /** The cell beyond the first of these exits. */
    int through(int cell, int someExits) {
        return cell + steps[Integer.numberOfTrailingZeros(someExits)];
    }

    /** These exits without the first. */
    static int rest(int someExits) {
        return someExits & (someExits - 1);
    }

    boolean hasExit(int cell, Heading heading) {
        return (exits[cell] & bit(heading)) != 0;
    }

    int neighbour(int cell, Heading heading) {
        return through(cell, bit(heading));
    }

    boolean isTaken(int cell) {
        return taken[cell];
    }

    void take(int cell) {
        taken[cell] = true;
        for (int open = lanes[cell]; open != 0; open = rest(open)) {
            exits[through(cell, open)] &= (byte) ~wayBack(open);
        }
    }

    void free(int cell) {
        taken[cell] = false;
        for (int open = lanes[cell]; open != 0; open = rest(open)) {
            exits[through(cell, open)] |= (byte) wayBack(open);
        }
    }

    /** Closes a lane for good, in both directions. */
    void close(int cell, Heading heading) {
        int lane = lanes[cell] & bit(heading);
        if (lane != 0) {
            closeEnd(cell, lane);
            closeEnd(through(cell, lane), wayBack(lane));
        }
    }

    private void closeEnd(int cell, int lane) {
        lanes[cell] &= (byte) ~lane;
        exits[cell] &= (byte) ~lane;
    }

    private static int wayBack(int someExits) {
        return 1 << (Integer.numberOfTrailingZeros(someExits) ^ 2);
    }

    private static int bit(Heading heading) {
        return switch (heading) {
            case NORTH -> NORTH;
            case EAST -> EAST;
            case SOUTH -> SOUTH;
            case WEST -> WEST;
        };
    }
}
