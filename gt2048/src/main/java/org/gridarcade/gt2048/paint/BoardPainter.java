package org.gridarcade.gt2048.paint;

import java.util.List;

/** Draws a board of {@code size} cells a side, with its corner at a column and row. */
public record BoardPainter(int size, Scale scale, int column, int row) {
    public void paint(Canvas canvas, List<Sprite> tiles) {
        Palette palette = canvas.palette();
        int side = size * (scale.height + scale.gap) + scale.gap;
        canvas.fill(column, y(0) - scale.gap, scale.columnsFor(size), side, palette.board());
        for (int down = 0; down < size; down++) {
            for (int across = 0; across < size; across++) {
                canvas.fill(x(across), y(down), scale.width, scale.height, palette.slot());
                if (!canvas.look().isThemed()) {
                    canvas.text(x(across) + scale.width / 2, middleRow(y(down)), "·", palette.faint());
                }
            }
        }
        for (Sprite tile : tiles) {
            paintTile(canvas, tile);
        }
    }

    /** Lays a ribbon across the board, between two rows of numbers so that the position can still be read. */
    public void ribbon(Canvas canvas, String headline, String detail, Colour colour) {
        int top = (y(size >> 1) - scale.gap) / 2;
        List<String> lines = scale.gap > 1 ? List.of(headline, detail) : List.of(headline);
        int width = scale.columnsFor(size);
        canvas.fill(column, 2 * top, width, 2 * lines.size(), canvas.look().isThemed() ? colour : Colour.DEFAULT);
        for (String line : lines) {
            canvas.bold(column + (width - line.length()) / 2, top++, line, Palette.inkOn(colour));
        }
    }

    private void paintTile(Canvas canvas, Sprite tile) {
        int x = x(tile.column());
        int y = y(tile.row());
        Colour colour = canvas.palette().tile(tile.value());
        boolean themed = canvas.look().isThemed();
        if (themed) {
            int swell = scale == Scale.SMALL ? 0 : tile.swell();
            canvas.fill(x - swell, y - swell, scale.width + 2 * swell, scale.height + 2 * swell, colour);
        } else {
            outline(canvas, x, middleRow(y), colour);
        }
        String label = label(tile.value());
        canvas.bold(
                x + (scale.width - label.length() + 1) / 2,
                middleRow(y),
                label,
                themed ? Palette.inkOn(colour) : colour);
    }

    private void outline(Canvas canvas, int x, int middle, Colour colour) {
        if (scale == Scale.SMALL) {
            canvas.text(x, middle, " ".repeat(scale.width), colour);
            return;
        }
        int reach = scale.height / 4;
        String edge = "─".repeat(scale.width);
        canvas.text(x - 1, middle - reach, "╭" + edge + "╮", colour);
        for (int line = middle - reach + 1; line < middle + reach; line++) {
            canvas.text(x - 1, line, "│" + " ".repeat(scale.width) + "│", colour);
        }
        canvas.text(x - 1, middle + reach, "╰" + edge + "╯", colour);
    }

    /** A number too long for its tile is counted in 1024s: 131072 is 128k. */
    private String label(int value) {
        String digits = Integer.toString(value);
        if (digits.length() <= scale.width) {
            return digits;
        }
        return value < 1 << 20 ? (value >> 10) + "k" : (value >> 20) + "M";
    }

    private int x(double across) {
        return column + scale.gap + (int) Math.round(across * (scale.width + scale.gap));
    }

    /** Tiles at rest start in the lower half of a row, which puts a whole row in their middle. */
    private int y(double down) {
        return 2 * (row + scale.gap) - 1 + (int) Math.round(down * (scale.height + scale.gap));
    }

    private int middleRow(int y) {
        return (y + scale.height / 2) / 2;
    }
}
