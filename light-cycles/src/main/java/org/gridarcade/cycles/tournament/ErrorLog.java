package org.gridarcade.cycles.tournament;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/** The end of what a program writes on standard error, which is where a crash is explained. Any thread may call. */
final class ErrorLog {
    static final int MAX_CHARACTERS = 250_000;

    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\\n\\t]]");

    private final StringBuilder kept = new StringBuilder();
    private long dropped;

    /** Reads until the stream ends. */
    void drain(Reader stream) {
        try (stream) {
            char[] buffer = new char[8192];
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                append(buffer, count);
            }
        } catch (IOException ignored) {
            // A pipe that breaks has ended.
        }
    }

    private synchronized void append(char[] characters, int count) {
        kept.append(characters, 0, count);
        int excess = Math.max(0, kept.length() - MAX_CHARACTERS);
        kept.delete(0, excess);
        dropped += excess;
    }

    /** The text, with a question mark for each control character that a terminal would obey. */
    synchronized String text() {
        String text = CONTROLS.matcher(kept.toString().replace("\r\n", "\n")).replaceAll("?");
        return dropped == 0 ? text : "[the first " + dropped + " characters are left out]\n" + text;
    }
}
