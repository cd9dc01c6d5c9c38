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
record Lattice(int pitch, int left, int top, int columns, int rows) {
    /** The lattice that has a cell where this cycle stands. A fine one covers only the part of the grid around it. */
    static Lattice under(CycleState cycle, int pitch) {
        int left = firstLine(cycle.x(), pitch);
        int top = firstLine(cycle.y(), pitch);
        return new Lattice(pitch, left, top, linesFrom(left, pitch), linesFrom(top, pitch));
    }

    private static int firstLine(int through, int pitch) {
        int centred = through - CellGraph.MAX_SIDE / 2 * pitch;
        int lastPossible = Grid.SIZE - CellGraph.MAX_SIDE * pitch + through % pitch;
        return through - (through - Math.max(0, Math.min(centred, lastPossible))) / pitch * pitch;
    }

    private static int linesFrom(int first, int pitch) {
        return Math.min(CellGraph.MAX_SIDE, (Grid.SIZE - 1 - first) / pitch + 1);
    }

    CellGraph emptyGraph() {
        return new CellGraph(columns, rows);
    }

    boolean has(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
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

    /** Takes the cells that an edge has closed over. */
    void drawEdge(int inset, CellGraph graph) {
        for (int row = 0; row < rows && inset > 0; row++) {
            for (int column = 0; column < columns; column++) {
                if (Math.min(x(column), y(row)) < inset || Math.max(x(column), y(row)) >= Grid.SIZE - inset) {
                    graph.take(graph.cell(column, row));
                }
            }
        }
    }

    private void block(int x, int y, CellGraph graph) {
        if (!has(column(x), row(y))) {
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
        return (x - left) % pitch == 0;
    }

    private boolean isOnRow(int y) {
        return (y - top) % pitch == 0;
    }
}
