package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/**
 * The evenly spaced lines that a bot rides on. Their crossings are the cells of its {@link CellGraph}, which turns a
 * million pixels into a few thousand places to think about.
 *
 * @param left with {@code top}, the pixel of the first cell
 */
record Lattice(int pitch, int left, int top) {
    /** The lattice that has a cell where this cycle stands. */
    static Lattice under(CycleState cycle, int pitch) {
        return new Lattice(pitch, cycle.x() % pitch, cycle.y() % pitch);
    }

    CellGraph emptyGraph() {
        return new CellGraph(column(Grid.SIZE - 1) + 1, row(Grid.SIZE - 1) + 1);
    }

    /** The column at or to the left of a pixel; -1 in the margin. */
    int column(int x) {
        return Math.floorDiv(x - left, pitch);
    }

    int row(int y) {
        return Math.floorDiv(y - top, pitch);
    }

    int x(int column) {
        return left + column * pitch;
    }

    int y(int row) {
        return top + row * pitch;
    }

    /** Whether the cycle rides along one of the lines. */
    boolean carries(CycleState cycle) {
        return cycle.heading().dx() == 0 ? isOnColumn(cycle.x()) : isOnRow(cycle.y());
    }

    /** The pixels to ride until the next line across; 0 on such a line. */
    int toNextLine(int x, int y, Heading heading) {
        return Math.floorMod((left - x) * heading.dx() + (top - y) * heading.dy(), pitch);
    }

    /** Takes the cells that a wall covers, and closes the lanes that it touches. */
    void draw(Wall wall, CellGraph graph) {
        if (wall.length() == 0) {
            return;
        }
        Heading heading = wall.heading();
        block(wall.x(), wall.y(), graph);
        for (int i = toNextLine(wall.x(), wall.y(), heading); i < wall.length(); i += pitch) {
            block(wall.x() + heading.dx() * i, wall.y() + heading.dy() * i, graph);
        }
    }

    private void block(int x, int y, CellGraph graph) {
        if (x < left || y < top) {
            return;
        }
        int cell = graph.cell(column(x), row(y));
        if (isOnColumn(x) && isOnRow(y)) {
            graph.take(cell);
        } else if (isOnRow(y)) {
            graph.close(cell, Heading.EAST);
        } else if (isOnColumn(x)) {
            graph.close(cell, Heading.SOUTH);
        }
    }

    private boolean isOnColumn(int x) {
        return x % pitch == left;
    }

    private boolean isOnRow(int y) {
        return y % pitch == top;
    }
}
