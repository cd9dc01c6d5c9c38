package org.gridarcade.cycles.check;

import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/** A place that the broadcast has named, which need not be on the grid. */
record Place(int x, int y) {
    Place moved(Heading heading, int pixels) {
        return new Place(x + heading.dx() * pixels, y + heading.dy() * pixels);
    }

    /** The length of the shortest ride to another pixel. */
    int distanceTo(Place other) {
        return Math.abs(other.x - x) + Math.abs(other.y - y);
    }

    /** How far this pixel lies beyond another, along a heading. */
    int beyond(Place other, Heading heading) {
        return (x - other.x) * heading.dx() + (y - other.y) * heading.dy();
    }

    /** The distance to the edge along a heading; negative past that edge. */
    int room(Heading heading) {
        return switch (heading) {
            case NORTH -> y;
            case EAST -> Grid.SIZE - x;
            case SOUTH -> Grid.SIZE - y;
            case WEST -> x;
        };
    }

    /** The nearest pixel that is at least a margin inside the grid. */
    Place inside(int margin) {
        return nearestBetween(new Place(margin, margin), new Place(Grid.SIZE - margin, Grid.SIZE - margin));
    }

    /** The nearest pixel in the rectangle between two corners. */
    Place nearestBetween(Place a, Place b) {
        return new Place(clamp(x, a.x, b.x), clamp(y, a.y, b.y));
    }

    private static int clamp(int value, int a, int b) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
