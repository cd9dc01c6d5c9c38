package org.gridarcade.gt2048.paint;

import java.util.List;

/** Writes the column beside the board, from the top down. */
public final class Panel {
    private static final int WIDTH = Layout.PANEL_COLUMNS;
    private static final int HALF = WIDTH / 2;

    /** A label with its value, or a key with what it does. */
    public record Item(String name, String value) {}

    private final Canvas canvas;
    private final Palette palette;
    private final int column;
    private final boolean airy;
    private int row;

    public Panel(Canvas canvas, Layout layout) {
        this.canvas = canvas;
        palette = canvas.palette();
        column = layout.panelColumn();
        airy = layout.airy();
        row = layout.panelRow();
    }

    /** A title, and at the right edge whom it is about. */
    public void title(String title, String subject) {
        String shortened = Text.shorten(subject, WIDTH - title.length() - 2);
        canvas.bold(column, row, title, palette.accent());
        canvas.bold(column + WIDTH - Text.width(shortened), row++, shortened, palette.text());
    }

    public void line(String text, Colour ink) {
        canvas.text(column, row++, text, ink);
    }

    /** A line with a second text at its right edge. */
    public void line(String left, Colour leftInk, String right, Colour rightInk) {
        canvas.text(column + WIDTH - Text.width(right), row, right, rightInk);
        line(left, leftInk);
    }

    public void paragraph(String text, Colour ink) {
        Text.wrap(text, WIDTH).forEach(line -> line(line, ink));
    }

    public void space() {
        row += airy ? 1 : 0;
    }

    /** A line that stands out, in place of a {@link #space}, if there is room for one. */
    public void aside(String text) {
        if (airy) {
            line(text, palette.accent());
        }
    }

    /** Gives a part that comes and goes a fixed height, so that nothing below it jumps. */
    public void reserve(int rows, Runnable part) {
        int end = row + rows;
        part.run();
        row = end;
    }

    /** Two figures side by side. */
    public void cards(Item left, Item right) {
        card(column, left);
        card(column + HALF + 1, right);
        row += airy ? 3 : 1;
    }

    private void card(int x, Item item) {
        int width = HALF - 1;
        if (airy) {
            canvas.fill(x, 2 * row, width, 4, palette.slot());
            canvas.text(x + (width - item.name().length()) / 2, row, item.name(), palette.text());
            canvas.bold(x + (width - item.value().length()) / 2, row + 1, item.value(), palette.text());
        } else {
            canvas.text(x, row, item.name(), palette.faint());
            canvas.bold(x + width - item.value().length(), row, item.value(), palette.text());
        }
    }

    /** Keys in two columns. */
    public void keys(List<Item> keys) {
        for (int i = 0; i < keys.size(); i++) {
            Item key = keys.get(i);
            int x = column + (i % 2) * (HALF + 1);
            canvas.bold(x, row + i / 2, key.name(), palette.accent());
            canvas.text(x + key.name().length() + 1, row + i / 2, key.value(), palette.faint());
        }
        row += (keys.size() + 1) / 2;
    }
}
