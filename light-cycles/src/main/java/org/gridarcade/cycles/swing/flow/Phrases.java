package org.gridarcade.cycles.swing.flow;

import java.util.Locale;
import org.gridarcade.cycles.rules.Grid;

/** Writes numbers and reasons in the same way on every screen. */
public final class Phrases {
    private Phrases() {}

    /** "1,234". */
    public static String number(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** "1 game", "2 games". */
    public static String count(int number, String thing) {
        return number(number) + " " + thing + (number == 1 ? "" : "s");
    }

    /** A wall's length, where there is little room: "1,234 px". */
    public static String pixels(int length) {
        return number(length) + " px";
    }

    /** The time that some frames take, rounded up: "3 s". */
    static String seconds(int frames) {
        return (frames + Grid.FRAMES_PER_SECOND - 1) / Grid.FRAMES_PER_SECOND + " s";
    }

    /** Turns one of the protocol's lower-case reasons into a sentence. */
    static String sentence(String reason) {
        if (reason.isBlank()) {
            return "The server gave no reason.";
        }
        return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + (reason.endsWith(".") ? "" : ".");
    }
}
