package org.gridarcade.gt2048.paint;

import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * One frame. Text is placed by column and row, and colour by pixels: a cell is two of them high, which makes them about
 * square. Whatever falls outside is cut off.
 */
public final class Canvas {
    /** A space shows the two colours of its halves. The cell after a wide character has an empty glyph. */
    record Cell(String glyph, Colour foreground, boolean bold, Colour upper, Colour lower) {}

    private final DisplaySettings settings;
    private final int columns;
    private final Cell[][] cells;

    public Canvas(int columns, int rows, DisplaySettings settings) {
        this.settings = settings;
        this.columns = columns;
        cells = new Cell[rows][columns];
        Colour background = palette().background();
        for (Cell[] row : cells) {
            Arrays.fill(row, new Cell(" ", background, false, background, background));
        }
    }

    public DisplaySettings settings() {
        return settings;
    }

    public Palette palette() {
        return settings.palette();
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return cells.length;
    }

    Cell cell(int column, int row) {
        return cells[row][column];
    }

    /** Paints a rectangle of pixels, covering any text. */
    public void fill(int left, int top, int width, int height, Colour colour) {
        for (int y = Math.max(0, top); y < Math.min(top + height, 2 * rows()); y++) {
            for (int x = Math.max(0, left); x < Math.min(left + width, columns); x++) {
                Cell old = cells[y / 2][x];
                cells[y / 2][x] = new Cell(
                        " ", colour, false, y % 2 == 0 ? colour : old.upper(), y % 2 == 0 ? old.lower() : colour);
            }
        }
    }

    public void text(int column, int row, String text, Colour foreground) {
        write(column, row, text, foreground, false);
    }

    public void bold(int column, int row, String text, Colour foreground) {
        write(column, row, text, foreground, true);
    }

    /** This width, or as much of it as leaves a free column on each side. */
    public int fit(int width) {
        return Math.min(width, columns - 2);
    }

    /** The column at which something of this width starts, to be in the middle of the screen. */
    public int leftToCentre(int width) {
        return Math.max(0, (columns - width) / 2);
    }

    /** Writes in the middle of the screen's width. */
    public void centre(int row, String text, Colour foreground) {
        text(leftToCentre(TextFormat.width(text)), row, text, foreground);
    }

    private void write(int column, int row, String text, Colour foreground, boolean bold) {
        int x = column;
        for (String glyph : TextFormat.glyphs(text)) {
            int width = TextFormat.width(glyph);
            if (row >= 0 && row < rows() && x >= 0 && x + width <= columns) {
                for (int part = 0; part < width; part++) {
                    Colour background = cells[row][x + part].upper();
                    cells[row][x + part] = new Cell(part == 0 ? glyph : "", foreground, bold, background, background);
                }
            }
            x += width;
        }
    }

    /** The frame's text without its colours, a line per row. */
    @Override
    public String toString() {
        return Arrays.stream(cells)
                .map(row -> Arrays.stream(row).map(Cell::glyph).collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }
}
