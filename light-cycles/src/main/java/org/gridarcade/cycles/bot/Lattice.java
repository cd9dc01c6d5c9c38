package org.gridarcade.cycles.bot;

import java.util.Arrays;
import java.util.List;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Wall;

/**
 * The crossings of evenly spaced lines, and the ways between them that no wall cuts. It has at most 64 columns, so a
 * set of crossings is one {@code long} a row, and a whole set moves on by a step in a few operations a row.
 */
final class Lattice {
    /** A set has an empty row above and below, so that no step needs a bounds check. */
    static final int ROWS = Long.SIZE + 2;

    private final int pitch;
    private final int left;
    private final int top;
    private final int columns;
    private final int rows;
    private final long[] free;

    // Whether the way is open from each crossing to the next one east, and south.
    private final long[] east;
    private final long[] south;

    /** A lattice with a crossing on one pixel. If it cannot cover the grid, it covers the part around another. */
    Lattice(Pixel crossing, int pitch, Pixel middle) {
        this.pitch = pitch;
        left = firstLine(crossing.x(), middle.x(), pitch);
        top = firstLine(crossing.y(), middle.y(), pitch);
        columns = Math.min(Long.SIZE, (Grid.SIZE - 1 - left) / pitch + 1);
        rows = Math.min(Long.SIZE, (Grid.SIZE - 1 - top) / pitch + 1);
        free = new long[ROWS];
        Arrays.fill(free, 1, rows + 1, span(0, columns - 1));
        east = free.clone();
        south = free.clone();
    }

    private Lattice(Lattice other) {
        pitch = other.pitch;
        left = other.left;
        top = other.top;
        columns = other.columns;
        rows = other.rows;
        free = other.free.clone();
        east = other.east.clone();
        south = other.south.clone();
    }

    private static int firstLine(int crossing, int middle, int pitch) {
        int width = Long.SIZE * pitch;
        int wanted = Math.max(0, Math.min(middle - width / 2, Grid.SIZE - width));
        return wanted + Math.floorMod(crossing - wanted, pitch);
    }

    /** The bits from one column to another, both included. */
    private static long span(int first, int last) {
        int from = Math.max(0, first);
        int to = Math.min(Long.SIZE - 1, last);
        return from > to ? 0 : -1L << from & -1L >>> (Long.SIZE - 1 - to);
    }

    int pitch() {
        return pitch;
    }

    /** A copy with one more wall. */
    Lattice with(Wall wall) {
        Lattice copy = new Lattice(this);
        copy.draw(wall);
        return copy;
    }

    /** Closes the crossings that a wall lies on, and the ways that it lies on or across. */
    void draw(Wall wall) {
        if (wall.length() == 0) {
            return;
        }
        int x0 = Math.min(wall.x(), wall.lastX()) - left;
        int x1 = Math.max(wall.x(), wall.lastX()) - left;
        int y0 = Math.min(wall.y(), wall.lastY()) - top;
        int y1 = Math.max(wall.y(), wall.lastY()) - top;
        long covered = span(lineFrom(x0), Math.floorDiv(x1, pitch));
        long touched = span(Math.floorDiv(x0, pitch), lineFrom(x1) - 1);
        for (int row = Math.max(0, lineFrom(y0)); row <= Math.min(rows - 1, Math.floorDiv(y1, pitch)); row++) {
            free[row + 1] &= ~covered;
            east[row + 1] &= ~touched;
        }
        for (int row = Math.max(0, Math.floorDiv(y0, pitch));
                covered != 0 && row < Math.min(rows, lineFrom(y1));
                row++) {
            south[row + 1] &= ~covered;
        }
    }

    /** The first line at or after an offset. */
    private int lineFrom(int offset) {
        return -Math.floorDiv(-offset, pitch);
    }

    /** The set of one crossing; empty if the pixel is none, or has a wall. */
    long[] only(Pixel pixel) {
        long[] set = new long[ROWS];
        add(pixel, set);
        return set;
    }

    void add(Pixel crossing, long[] set) {
        if (contains(free, crossing)) {
            set[(crossing.y() - top) / pitch + 1] |= 1L << ((crossing.x() - left) / pitch);
        }
    }

    boolean contains(long[] set, Pixel crossing) {
        int column = Math.floorDiv(crossing.x() - left, pitch);
        int row = Math.floorDiv(crossing.y() - top, pitch);
        return column >= 0 && column < columns && row >= 0 && row < rows && (set[row + 1] >>> column & 1) != 0;
    }

    /** The corners of the square that a pixel is in, the nearest first. */
    List<Pixel> cornersAround(Pixel pixel) {
        int west = pixel.x() - Math.floorMod(pixel.x() - left, pitch);
        int north = pixel.y() - Math.floorMod(pixel.y() - top, pitch);
        int nearX = 2 * (pixel.x() - west) <= pitch ? west : west + pitch;
        int nearY = 2 * (pixel.y() - north) <= pitch ? north : north + pitch;
        int farX = 2 * west + pitch - nearX;
        int farY = 2 * north + pitch - nearY;
        return List.of(new Pixel(nearX, nearY), new Pixel(farX, nearY), new Pixel(nearX, farY), new Pixel(farX, farY));
    }

    /** The crossings without a wall that are at least so far from every edge. */
    long[] freeWithin(int inset) {
        long[] set = free.clone();
        keepWithin(inset, set);
        return set;
    }

    /** Takes out of a set the crossings that are less than so far from an edge. */
    void keepWithin(int inset, long[] set) {
        int last = Grid.SIZE - 1 - inset;
        long inside = span(lineFrom(inset - left), Math.floorDiv(last - left, pitch));
        for (int row = 0; row < rows; row++) {
            int y = top + row * pitch;
            set[row + 1] &= y >= inset && y <= last ? inside : 0;
        }
    }

    /**
     * Moves a frontier on by a step, into crossings that are still unclaimed, and claims them.
     *
     * @return whether it found any
     */
    boolean advance(long[] frontier, long[] unclaimed, long[] claimed) {
        long any = 0;
        long above = 0;
        for (int row = 1; row <= rows; row++) {
            long here = frontier[row];
            long next = ((here & east[row]) << 1 | (here >>> 1 & east[row]) | above | (frontier[row + 1] & south[row]))
                    & unclaimed[row];
            above = here & south[row];
            frontier[row] = next;
            unclaimed[row] &= ~next;
            claimed[row] |= next;
            any |= next;
        }
        return any != 0;
    }

    /** Every crossing that can be reached from one. */
    long[] regionOf(Pixel crossing) {
        long[] region = only(crossing);
        flood(region, free);
        return region;
    }

    /** Grows a set as far as it can within another. It fills whole rows at a time, sweeping down and up in turn. */
    private void flood(long[] region, long[] within) {
        int before = -1;
        for (int size = count(region); size > before; size = count(region)) {
            before = size;
            for (int row = 1; row <= rows; row++) {
                region[row] = fillRow(row, region[row] | (region[row - 1] & south[row - 1] & within[row]), within[row]);
            }
            for (int row = rows; row >= 1; row--) {
                region[row] = fillRow(row, region[row] | (region[row + 1] & south[row] & within[row]), within[row]);
            }
        }
    }

    /** Spreads bits both ways along a row's open ways, doubling the distance each time (a Kogge-Stone fill). */
    private long fillRow(int row, long seeds, long within) {
        long filled = seeds;
        long open = east[row] & within & within >>> 1;
        for (int distance = 1; seeds != 0 && distance < Long.SIZE; distance *= 2) {
            filled |= (filled & open) << distance | (filled >>> distance & open);
            open &= open >>> distance;
        }
        return filled;
    }

    /** The crossings of a set whose four neighbours are in it too, with open ways to them. */
    long[] inner(long[] set) {
        long[] inner = new long[ROWS];
        for (int row = 1; row <= rows; row++) {
            long eastwards = set[row] & set[row] >>> 1 & east[row];
            inner[row] = eastwards & eastwards << 1 & set[row - 1] & south[row - 1] & set[row + 1] & south[row];
        }
        return inner;
    }

    /** The largest connected part of a set. */
    long[] largestPart(long[] set) {
        long[] rest = set.clone();
        long[] largest = new long[ROWS];
        for (int row = 1; row <= rows; row++) {
            while (rest[row] != 0 && count(rest) > count(largest)) {
                long[] part = new long[ROWS];
                part[row] = Long.lowestOneBit(rest[row]);
                flood(part, rest);
                largest = count(part) > count(largest) ? part : largest;
                Arrays.setAll(rest, i -> rest[i] & ~part[i]);
            }
        }
        return largest;
    }

    static int count(long[] set) {
        int count = 0;
        for (long row : set) {
            count += Long.bitCount(row);
        }
        return count;
    }

    /** The pixels that a set stands for. */
    int area(long[] set) {
        return count(set) * pitch * pitch;
    }
}
