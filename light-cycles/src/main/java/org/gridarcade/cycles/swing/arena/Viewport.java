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

    /** How far the grid may grow into its margin to reach a whole scale, at which walls are a pixel thicker. */
    private static final double STRETCH = 0.004;

    int margin() {
        return (int) Math.ceil(side * MARGIN);
    }

    /** Screen pixels to a grid pixel. */
    double scale() {
        double fitting = Math.max(1, side - 2 * margin()) / (double) Grid.SIZE;
        return Math.ceil(fitting) <= fitting * (1 + STRETCH) ? Math.ceil(fitting) : fitting;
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
     * The screen pixels that belong to a wall's grid pixels, so a gap between walls shows exactly where there is one.
     * In a picture smaller than the grid a wall is still one screen pixel wide.
     */
    Rectangle bounds(Wall wall) {
        int left = start(Math.min(wall.x(), wall.lastX()));
        int top = start(Math.min(wall.y(), wall.lastY()));
        int right = end(Math.max(wall.x(), wall.lastX()));
        int bottom = end(Math.max(wall.y(), wall.lastY()));
        return new Rectangle(left, top, right - left, bottom - top);
    }

    /**
     * The bright part of a wall. At a fractional scale some grid pixels are a screen pixel wider than the rest. That
     * spare row or column is left out, so that every wall is equally thick.
     */
    Rectangle core(Wall wall) {
        Rectangle core = bounds(wall);
        core.width = start(Math.max(wall.x(), wall.lastX())) + thickness() - core.x;
        core.height = start(Math.max(wall.y(), wall.lastY())) + thickness() - core.y;
        return core;
    }

    /** Whether a row or column of the screen is the spare one between two grid pixels. */
    boolean isSpare(int pixel) {
        int next = (int) Math.round((pixel + 1 - margin()) / scale());
        return start(next - 1) + thickness() == pixel && start(next) == pixel + 1;
    }

    private int thickness() {
        return Math.max(1, (int) scale());
    }

    private int start(int coordinate) {
        return margin() + (int) Math.round(coordinate * scale());
    }

    private int end(int coordinate) {
        return Math.max(start(coordinate) + 1, start(coordinate + 1));
    }
}
