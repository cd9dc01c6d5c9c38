package org.gridarcade.gt2048.paint;

/** The sizes that tiles come in, largest first. The measures are in pixels, and chosen to keep numbers centred. */
public enum TileSize {
    GIANT(24, 24, 2),
    HUGE(20, 20, 2),
    VERY_LARGE(16, 16, 2),
    LARGER(12, 12, 2),
    LARGE(8, 8, 2),
    MEDIUM(6, 4, 2),
    SMALL(5, 3, 1);

    final int width;
    final int height;
    final int gap;

    TileSize(int width, int height, int gap) {
        this.width = width;
        this.height = height;
        this.gap = gap;
    }

    public int columnsFor(int boardSize) {
        return boardSize * (width + gap) + gap;
    }

    public int rowsFor(int boardSize) {
        return boardSize * (height + gap) / 2 + gap;
    }
}
