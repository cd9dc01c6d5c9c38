package org.gridarcade.gt2048.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gridarcade.gt2048.rules.Direction;
import org.jline.utils.AttributedString;
import org.jline.utils.WCWidth;

/** Fits text into columns, of which a character can take none, one or two. */
public final class TextFormat {
    private TextFormat() {}

    public static int width(String text) {
        return new AttributedString(text).columnLength();
    }

    /** Each visible character, together with the marks that follow it. */
    static List<String> glyphs(String text) {
        List<String> glyphs = new ArrayList<>();
        for (int codePoint : text.codePoints().toArray()) {
            int last = glyphs.size() - 1;
            if (WCWidth.wcwidth(codePoint) > 0) {
                glyphs.add(Character.toString(codePoint));
            } else if (last >= 0 && !Character.isISOControl(codePoint)) {
                glyphs.set(last, glyphs.get(last) + Character.toString(codePoint));
            }
        }
        return glyphs;
    }

    /** Ends the text with an ellipsis if it is too wide. */
    public static String shorten(String text, int columns) {
        if (width(text) <= columns) {
            return text;
        }
        return new AttributedString(text).columnSubSequence(0, columns - 1) + "…";
    }

    /** Breaks lines between words. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && width(lines.get(last)) + 1 + width(word) <= columns) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    /** With a comma between thousands. */
    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** An arrow and its word. */
    public static String of(Direction direction) {
        return switch (direction) {
            case UP -> "↑ up";
            case DOWN -> "↓ down";
            case LEFT -> "← left";
            case RIGHT -> "→ right";
        };
    }
}
