package org.gridarcade.cycles.swing.arena;

import java.awt.Rectangle;
import org.gridarcade.cycles.playback.Zoom;
import org.gridarcade.cycles.rules.Wall;

/**
 * Maps the grid around one point to a square picture, in which every grid pixel is a cell of the same whole size.
 *
 * @param side with {@code cell}, in the screen's own pixels
 * @param x with {@code y}, the grid pixel in the middle; fractional between two pixels
 */
record CloseUpViewport(int side, int cell, double x, double y) {
    static CloseUpViewport around(double x, double y, Zoom zoom, int side) {
        return new CloseUpViewport(side, Math.max(2, Math.round((float) side / zoom.pixelsAcross())), x, y);
    }

    /** How many cells there are from the middle one to just beyond the picture's border. */
    int reach() {
        return side / cell / 2 + 2;
    }

    int left(double column) {
        return (int) Math.round((side - cell) / 2.0 + (column - x) * cell);
    }

    int top(double row) {
        return (int) Math.round((side - cell) / 2.0 + (row - y) * cell);
    }

    Rectangle square(double column, double row, int pixels) {
        return new Rectangle(left(column), top(row), pixels * cell, pixels * cell);
    }

    Rectangle bounds(Wall wall) {
        return square(wall.x(), wall.y(), 1).union(square(wall.lastX(), wall.lastY(), 1));
    }
}
