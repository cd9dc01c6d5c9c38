package org.gridarcade.gt2048.paint;

import java.util.Optional;

/** Where the board and the panel beside it go. The panel's parts have room between them if it is {@code spacious}. */
public record Layout(BoardPainter board, int panelColumn, int panelRow, boolean spacious) {
    public static final int PANEL_COLUMNS = 28;

    private static final int GUTTER = 2;
    private static final int TIGHT_PANEL_ROWS = 15;
    private static final int SPACIOUS_PANEL_ROWS = 21;

    /** The layout with the largest tiles that fit; empty if the window is too small for any. */
    public static Optional<Layout> fit(int boardSize, int columns, int rows) {
        for (TileSize tileSize : TileSize.values()) {
            int spareColumns = columns - columnsFor(boardSize, tileSize);
            if (spareColumns >= 0 && rows >= rowsFor(boardSize, tileSize)) {
                boolean spacious = rows >= SPACIOUS_PANEL_ROWS;
                int left = spareColumns / 2;
                return Optional.of(new Layout(
                        new BoardPainter(boardSize, tileSize, left, (rows - tileSize.rowsFor(boardSize)) / 2),
                        left + tileSize.columnsFor(boardSize) + GUTTER,
                        (rows - (spacious ? SPACIOUS_PANEL_ROWS : TIGHT_PANEL_ROWS) + 1) / 2,
                        spacious));
            }
        }
        return Optional.empty();
    }

    public static int columnsFor(int boardSize, TileSize tileSize) {
        return tileSize.columnsFor(boardSize) + GUTTER + PANEL_COLUMNS;
    }

    public static int rowsFor(int boardSize, TileSize tileSize) {
        return Math.max(tileSize.rowsFor(boardSize), TIGHT_PANEL_ROWS);
    }
}
