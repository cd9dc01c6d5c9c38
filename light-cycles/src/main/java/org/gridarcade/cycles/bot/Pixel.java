package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/** A place on the grid. */
record Pixel(int x, int y) {
    static final Pixel CENTRE = new Pixel(Grid.SIZE / 2, Grid.SIZE / 2);

    static Pixel of(CycleState cycle) {
        return new Pixel(cycle.x(), cycle.y());
    }

    Pixel plus(Heading heading, int pixels) {
        return new Pixel(x + heading.dx() * pixels, y + heading.dy() * pixels);
    }

    /** The wall that a cycle lays in riding from here. */
    Wall wall(Heading heading, int pixels) {
        return new Wall(x, y, heading, pixels);
    }

    /** Half the side of the square around the grid's centre that this lies on. */
    int ring() {
        return Math.max(Math.abs(x - CENTRE.x), Math.abs(y - CENTRE.y));
    }
}
