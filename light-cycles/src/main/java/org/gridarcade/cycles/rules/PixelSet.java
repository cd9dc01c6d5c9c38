package org.gridarcade.cycles.rules;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A set of the grid's pixels, a bit for each. The bits are kept in square tiles that are made when first needed, since
 * most of a game's grid stays empty, and a cycle's next pixel is then near its last in memory whichever way it rides.
 */
final class PixelSet {
    /** A tile's row is one {@code int}. */
    private static final int TILE = Integer.SIZE;

    private static final int TILES_ACROSS = (Grid.SIZE + TILE - 1) / TILE;

    private final int[] @Nullable [] tiles = new int[TILES_ACROSS * TILES_ACROSS][];

    /** The pixel must be on the grid. */
    boolean contains(int x, int y) {
        return (bitsAround(x, y) & bitOf(x)) != 0;
    }

    /** The pixel must be on the grid. */
    void add(int x, int y) {
        int[] rows = tiles[tileOf(x, y)];
        if (rows == null) {
            rows = new int[TILE];
            tiles[tileOf(x, y)] = rows;
        }
        rows[y % TILE] |= bitOf(x);
    }

    /** The CRC-32 of the grid as a bitmap, row by row and lowest bit first. */
    int crc32() {
        CRC32 crc = new CRC32();
        ByteBuffer row = ByteBuffer.allocate(TILES_ACROSS * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < Grid.SIZE; y++) {
            row.clear();
            for (int x = 0; x < Grid.SIZE; x += TILE) {
                row.putInt(bitsAround(x, y));
            }
            crc.update(row.array(), 0, Grid.SIZE / Byte.SIZE);
        }
        return (int) crc.getValue();
    }

    /** The row of its tile that a pixel is in. */
    private int bitsAround(int x, int y) {
        int[] rows = tiles[tileOf(x, y)];
        return rows == null ? 0 : rows[y % TILE];
    }

    private static int tileOf(int x, int y) {
        return y / TILE * TILES_ACROSS + x / TILE;
    }

    private static int bitOf(int x) {
        return 1 << (x % TILE);
    }
}
