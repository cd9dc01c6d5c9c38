package org.gridarcade.gt2048.paint;

import java.util.Optional;

/** Where the board and the panel beside it go. The panel's parts have room between them if it is {@code airy}. */
public record Layout(BoardPainter board, int panelColumn, int panelRow, boolean airy) {
    public static final int PANEL_COLUMNS = 28;

    private static final int GUTTER = 2;
    private static final int TIGHT_PANEL_ROWS = 15;
    private static final int AIRY_PANEL_ROWS = 21;

    /** The layout with the largest tiles that fit; empty if the window is too small for any. */
    public static Optional<Layout> fit(int boardSize, int columns, int rows) {
        for (Scale scale : Scale.values()) {
            int spareColumns = columns - columnsFor(boardSize, scale);
            if (spareColumns >= 0 && rows >= rowsFor(boardSize, scale)) {
                boolean airy = rows >= AIRY_PANEL_ROWS;
                int left = spareColumns / 2;
                return Optional.of(new Layout(
                        new BoardPainter(boardSize, scale, left, (rows - scale.rowsFor(boardSize)) / 2),
                        left + scale.columnsFor(boardSize) + GUTTER,
                        (rows - (airy ? AIRY_PANEL_ROWS : TIGHT_PANEL_ROWS) + 1) / 2,
                        airy));
            }
        }
        return Optional.empty();
    }

    public static int columnsFor(int boardSize, Scale scale) {
        return scale.columnsFor(boardSize) + GUTTER + PANEL_COLUMNS;
    }

    public static int rowsFor(int boardSize, Scale scale) {
        return Math.max(scale.rowsFor(boardSize), TIGHT_PANEL_ROWS);
    }
}
