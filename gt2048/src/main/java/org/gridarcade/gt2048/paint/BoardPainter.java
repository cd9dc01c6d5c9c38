package org.gridarcade.gt2048.paint;

import java.util.List;

/** Draws a board of {@code size} cells a side, with its corner at a column and row. */
public record BoardPainter(int size, TileSize tileSize, int column, int row) {
    public void paint(Canvas canvas, List<Sprite> tiles) {
        Palette palette = canvas.palette();
        int side = size * (tileSize.height + tileSize.gap) + tileSize.gap;
        canvas.fill(column, y(0) - tileSize.gap, tileSize.columnsFor(size), side, palette.board());
        for (int down = 0; down < size; down++) {
            for (int across = 0; across < size; across++) {
                canvas.fill(x(across), y(down), tileSize.width, tileSize.height, palette.slot());
                if (!canvas.settings().isThemed()) {
                    canvas.text(x(across) + tileSize.width / 2, middleRow(y(down)), "·", palette.faint());
                }
            }
        }
        for (Sprite tile : tiles) {
            paintTile(canvas, tile);
        }
    }

    /** Lays a banner across the board, between two rows of numbers so that the position can still be read. */
    public void banner(Canvas canvas, String headline, String detail, Colour colour) {
        int top = (y(size >> 1) - tileSize.gap) / 2;
        List<String> lines = tileSize.gap > 1 ? List.of(headline, detail) : List.of(headline);
        int width = tileSize.columnsFor(size);
        canvas.fill(column, 2 * top, width, 2 * lines.size(), canvas.settings().isThemed() ? colour : Colour.DEFAULT);
        for (String line : lines) {
            canvas.bold(column + (width - line.length()) / 2, top++, line, Palette.foregroundOn(colour));
        }
    }

    private void paintTile(Canvas canvas, Sprite tile) {
        int x = x(tile.column());
        int y = y(tile.row());
        Colour colour = canvas.palette().tile(tile.value());
        boolean themed = canvas.settings().isThemed();
        if (themed) {
            int growth = tileSize == TileSize.SMALL ? 0 : tile.growth();
            canvas.fill(x - growth, y - growth, tileSize.width + 2 * growth, tileSize.height + 2 * growth, colour);
        } else {
            outline(canvas, x, middleRow(y), colour);
        }
        String label = label(tile.value());
        canvas.bold(x + (tileSize.width - label.length() + 1) / 2, middleRow(y), label, Palette.foregroundOn(colour));
    }

    private void outline(Canvas canvas, int x, int middle, Colour colour) {
        if (tileSize == TileSize.SMALL) {
            canvas.text(x, middle, " ".repeat(tileSize.width), colour);
            return;
        }
        int reach = tileSize.height / 4;
        String edge = "─".repeat(tileSize.width);
        canvas.text(x - 1, middle - reach, "╭" + edge + "╮", colour);
        for (int line = middle - reach + 1; line < middle + reach; line++) {
            canvas.text(x - 1, line, "│" + " ".repeat(tileSize.width) + "│", colour);
        }
        canvas.text(x - 1, middle + reach, "╰" + edge + "╯", colour);
    }

    /** A number too long for its tile is counted in 1024s: 131072 is 128k. */
    private String label(int value) {
        String digits = Integer.toString(value);
        if (digits.length() <= tileSize.width) {
            return digits;
        }
        return value < 1 << 20 ? (value >> 10) + "k" : (value >> 20) + "M";
    }

    private int x(double across) {
        return column + tileSize.gap + (int) Math.round(across * (tileSize.width + tileSize.gap));
    }

    /** Tiles at rest start in the lower half of a row, which puts a whole row in their middle. */
    private int y(double down) {
        return 2 * (row + tileSize.gap) - 1 + (int) Math.round(down * (tileSize.height + tileSize.gap));
    }

    private int middleRow(int y) {
        return (y + tileSize.height / 2) / 2;
    }
}
