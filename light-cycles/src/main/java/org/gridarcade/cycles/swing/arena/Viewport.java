package org.gridarcade.cycles.swing.arena;

import java.awt.Rectangle;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Wall;

/**
 * Maps the grid to a square picture, with a margin for the glow of its edge.
 *
 * @param side in the screen's own pixels, so that walls stay sharp at any HiDPI scale
 */
record Viewport(int side) {
    private static final double MARGIN = 0.014;

    int margin() {
        return (int) Math.ceil(side * MARGIN);
    }

    /** Screen pixels to a grid pixel. */
    double scale() {
        return Math.max(1, side - 2 * margin()) / (double) Grid.SIZE;
    }

    /** The scale for cycles, names and explosions, which must stay legible in a small window. */
    double unit(double density) {
        return Math.max(scale(), 0.8 * density);
    }

    /** Where the middle of a grid pixel lies, along either axis. */
    double centre(double coordinate) {
        return margin() + (coordinate + 0.5) * scale();
    }

    /**
     * The screen pixels of a wall. Each belongs to one grid pixel, so a gap between walls shows exactly where there is
     * one. In a picture smaller than the grid a wall is still one screen pixel wide.
     */
    Rectangle bounds(Wall wall) {
        int left = start(Math.min(wall.x(), wall.lastX()));
        int top = start(Math.min(wall.y(), wall.lastY()));
        int right = end(Math.max(wall.x(), wall.lastX()));
        int bottom = end(Math.max(wall.y(), wall.lastY()));
        return new Rectangle(left, top, right - left, bottom - top);
    }

    private int start(int coordinate) {
        return margin() + (int) Math.round(coordinate * scale());
    }

    private int end(int coordinate) {
        return Math.max(start(coordinate) + 1, start(coordinate + 1));
    }
}
