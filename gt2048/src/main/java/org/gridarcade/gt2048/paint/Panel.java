package org.gridarcade.gt2048.paint;

import java.util.List;

/** Writes the column beside or below the board, from the top down. */
public final class Panel {
    private static final int WIDTH = Layout.PANEL_COLUMNS;
    private static final int HALF = WIDTH / 2;

    /** A label with its value, or a key with what it does. */
    public record Item(String name, String value) {}

    private final Canvas canvas;
    private final Palette palette;
    private final int column;
    private final boolean spacious;
    private int row;

    public Panel(Canvas canvas, Layout layout) {
        this.canvas = canvas;
        palette = canvas.palette();
        column = layout.panelColumn();
        spacious = layout.spacious();
        row = layout.panelRow();
    }

    /** A title, with its subject, such as the player's name, at the right edge. */
    public void title(String title, String subject) {
        String shortened = TextFormat.shorten(subject, WIDTH - title.length() - 2);
        canvas.bold(column, row, title, palette.accent());
        canvas.bold(column + WIDTH - TextFormat.width(shortened), row++, shortened, palette.text());
    }

    public void line(String text, Colour foreground) {
        canvas.text(column, row++, text, foreground);
    }

    /** A line with a second text at its right edge. */
    public void line(String left, Colour leftColour, String right, Colour rightColour) {
        canvas.text(column + WIDTH - TextFormat.width(right), row, right, rightColour);
        line(left, leftColour);
    }

    public void paragraph(String text, Colour foreground) {
        TextFormat.wrap(text, WIDTH).forEach(line -> line(line, foreground));
    }

    public void space() {
        row += spacious ? 1 : 0;
    }

    /** A line that stands out, in place of a {@link #space}, if there is room for one. */
    public void note(String text) {
        if (spacious) {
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
        row += spacious ? 3 : 1;
    }

    private void card(int x, Item item) {
        int width = HALF - 1;
        if (spacious) {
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
