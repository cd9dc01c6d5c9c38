package org.gridarcade.gt2048.paint;

import java.util.ArrayList;
import java.util.List;

/** Turns frames into escape codes. It overwrites only the rows that changed and never clears, so nothing flickers. */
public final class FrameEncoder {
    private static final String SYMBOLS = "←↑↓→·─│╭╮╰╯━…▸";
    private static final String ASCII_SYMBOLS = "<^v>.-|++++=~>";

    /** Terminals that know these show all that lies between them at once; the others ignore them. */
    private static final String BEGIN_FRAME = "\033[?2026h";

    private static final String END_FRAME = "\033[0m\033[?2026l";

    private record Style(Colour foreground, Colour background, boolean bold) {}

    private List<String> shown = List.of();

    /** Makes the next frame complete, for when the terminal may have lost the last one. */
    public void invalidate() {
        shown = List.of();
    }

    /** What turns the last frame into this one; empty if they are the same. */
    public String encode(Canvas canvas) {
        List<String> rows = new ArrayList<>();
        StringBuilder changes = new StringBuilder();
        for (int row = 0; row < canvas.rows(); row++) {
            rows.add(encodeRow(canvas, row));
            if (row >= shown.size() || !shown.get(row).equals(rows.get(row))) {
                changes.append("\033[").append(row + 1).append(";1H").append(rows.get(row));
            }
        }
        shown = rows;
        return changes.isEmpty()
                ? ""
                : changes.insert(0, BEGIN_FRAME).append(END_FRAME).toString();
    }

    private static String encodeRow(Canvas canvas, int row) {
        DisplaySettings settings = canvas.settings();
        StringBuilder out = new StringBuilder();
        Style current = null;
        for (int column = 0; column < canvas.columns(); column++) {
            Canvas.Cell cell = canvas.cell(column, row);
            boolean split = settings.unicode() && !cell.upper().equals(cell.lower());
            Style style = new Style(split ? cell.lower() : cell.foreground(), cell.upper(), cell.bold());
            if (!style.equals(current)) {
                select(style, settings.depth(), out);
                current = style;
            }
            out.append(split ? "▄" : settings.unicode() ? cell.glyph() : ascii(cell.glyph()));
            if (cell.glyph().length() != 1) {
                // Terminals disagree on how wide emoji and joined letters are.
                out.append("\033[")
                        .append(row + 1)
                        .append(';')
                        .append(column + 2)
                        .append('H');
            }
        }
        return out.toString();
    }

    private static void select(Style style, ColourDepth depth, StringBuilder out) {
        out.append(style.bold() ? "\033[0;1" : "\033[0");
        if (depth != ColourDepth.NONE) {
            out.append(';').append(style.foreground().code(3, depth));
            out.append(';').append(style.background().code(4, depth));
        }
        out.append('m');
    }

    private static char ascii(String glyph) {
        if (glyph.isEmpty()) {
            return '?';
        }
        int symbol = SYMBOLS.indexOf(glyph.charAt(0));
        return symbol >= 0 ? ASCII_SYMBOLS.charAt(symbol) : glyph.charAt(0) <= '~' ? glyph.charAt(0) : '?';
    }
}
