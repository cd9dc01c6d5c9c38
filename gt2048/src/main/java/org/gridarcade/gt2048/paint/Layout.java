package org.gridarcade.gt2048.paint;

import java.util.Arrays;
import java.util.Optional;

/**
 * Where the board and the panel go: side by side, or the panel below in a narrow window. The panel's parts have room
 * between them if it is {@code spacious}.
 */
public record Layout(BoardPainter board, int panelColumn, int panelRow, boolean spacious) {
    public static final int PANEL_COLUMNS = 28;

    /** What the pages without a board need. */
    private static final int MIN_COLUMNS = 38;

    private static final int GUTTER = 2;
    private static final int TIGHT_PANEL_ROWS = 15;
    private static final int SPACIOUS_PANEL_ROWS = 21;

    /** The layout with the largest tiles that fit; empty if the window is too small for any. */
    public static Optional<Layout> fit(int boardSize, int columns, int rows) {
        return Arrays.stream(TileSize.values())
                .flatMap(
                        tileSize -> panelBeside(boardSize, tileSize, columns, rows)
                                .or(() -> panelBelow(boardSize, tileSize, columns, rows))
                                .stream())
                .findFirst();
    }

    /** The smallest windows that fit, wide and narrow, in words for the player. */
    public static String smallestWindows(int boardSize) {
        int columns = TileSize.SMALL.columnsFor(boardSize);
        int rows = TileSize.SMALL.rowsFor(boardSize);
        return "%sx%s or %sx%s"
                .formatted(
                        columns + GUTTER + PANEL_COLUMNS,
                        Math.max(rows, TIGHT_PANEL_ROWS),
                        Math.max(columns, MIN_COLUMNS),
                        rows + TIGHT_PANEL_ROWS);
    }

    private static Optional<Layout> panelBeside(int boardSize, TileSize tileSize, int columns, int rows) {
        int boardColumns = tileSize.columnsFor(boardSize);
        int spareColumns = columns - boardColumns - GUTTER - PANEL_COLUMNS;
        int spareRows = rows - tileSize.rowsFor(boardSize);
        if (spareColumns < 0 || spareRows < 0 || rows < TIGHT_PANEL_ROWS) {
            return Optional.empty();
        }
        boolean spacious = rows >= SPACIOUS_PANEL_ROWS;
        return Optional.of(new Layout(
                new BoardPainter(boardSize, tileSize, spareColumns / 2, spareRows / 2),
                spareColumns / 2 + boardColumns + GUTTER,
                (rows - panelRows(spacious) + 1) / 2,
                spacious));
    }

    private static Optional<Layout> panelBelow(int boardSize, TileSize tileSize, int columns, int rows) {
        int spareColumns = columns - tileSize.columnsFor(boardSize);
        int rowsBelow = rows - tileSize.rowsFor(boardSize);
        if (spareColumns < 0 || columns < MIN_COLUMNS || rowsBelow < TIGHT_PANEL_ROWS) {
            return Optional.empty();
        }
        boolean spacious = rowsBelow >= SPACIOUS_PANEL_ROWS;
        int top = (rowsBelow - panelRows(spacious)) / 2;
        return Optional.of(new Layout(
                new BoardPainter(boardSize, tileSize, spareColumns / 2, top),
                (columns - PANEL_COLUMNS) / 2,
                top + tileSize.rowsFor(boardSize),
                spacious));
    }

    private static int panelRows(boolean spacious) {
        return spacious ? SPACIOUS_PANEL_ROWS : TIGHT_PANEL_ROWS;
    }
}
