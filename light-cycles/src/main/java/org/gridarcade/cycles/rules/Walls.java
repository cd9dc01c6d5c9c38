package org.gridarcade.cycles.rules;

import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every wall of one game: a bit per pixel for finding hits, and straight runs for drawing and sending. */
public final class Walls {
    private final PixelSet laid = new PixelSet();
    private final List<Trail> trails =
            Stream.generate(Trail::new).limit(Grid.MAX_RIDERS).toList();

    /** Lays a run of wall. Pixels that are off the grid or already laid are passed over. */
    public void lay(int rider, Wall wall) {
        Heading heading = wall.heading();
        for (int i = 0; i < wall.length(); i++) {
            lay(rider, wall.x() + heading.dx() * i, wall.y() + heading.dy() * i, heading);
        }
    }

    void lay(int rider, int x, int y, Heading heading) {
        if (!blocks(x, y)) {
            laid.add(x, y);
            trails.get(rider).extend(x, y, heading);
        }
    }

    /** Whether entering this pixel is fatal: it holds a wall or lies off the grid. */
    public boolean blocks(int x, int y) {
        return !Grid.contains(x, y) || laid.contains(x, y);
    }

    /** Who laid the wall on a pixel. This searches every run, so ask {@link #blocks} first. */
    public OptionalInt ownerOf(int x, int y) {
        return IntStream.range(0, trails.size())
                .filter(rider -> trails.get(rider).stream().anyMatch(wall -> wall.covers(x, y)))
                .findFirst();
    }

    /** A read-only, live view of a rider's walls in the order laid. Only the last can still grow. */
    public List<Wall> of(int rider) {
        return trails.get(rider);
    }

    /** The number of pixels that a rider has laid. */
    public int length(int rider) {
        return trails.get(rider).pixels();
    }

    /** The CRC-32 of the grid as a bitmap, row by row and lowest bit first, in eight hex digits. */
    public String digest() {
        return HexFormat.of().toHexDigits(laid.crc32());
    }
}
