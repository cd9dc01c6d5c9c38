package org.gridarcade.cycles.rules;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One rider's walls in the order laid. Only the last can still grow. */
final class Trail extends AbstractList<Wall> {
    private final List<Wall> finished = new ArrayList<>();
    private int pixels;

    // The growing wall is kept in fields, so that laying a pixel allocates nothing.
    private int startX;
    private int startY;
    private Heading heading = Heading.NORTH;
    private int length;

    void extend(int x, int y, Heading towards) {
        boolean continues =
                towards == heading && x == startX + heading.dx() * length && y == startY + heading.dy() * length;
        if (!continues) {
            if (length > 0) {
                finished.add(get(finished.size()));
            }
            startX = x;
            startY = y;
            heading = towards;
            length = 0;
        }
        length++;
        pixels++;
    }

    int pixels() {
        return pixels;
    }

    @Override
    public Wall get(int index) {
        Objects.checkIndex(index, size());
        return index < finished.size() ? finished.get(index) : new Wall(startX, startY, heading, length);
    }

    @Override
    public int size() {
        return finished.size() + (length > 0 ? 1 : 0);
    }
}
