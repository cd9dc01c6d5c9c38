package org.gridarcade.cycles.store;

import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.UnsynchronizedBufferedReader;
import org.jspecify.annotations.Nullable;

/** Reads lines with any line ends. Unlike {@link java.io.BufferedReader}, it never holds more of one than a limit. */
public final class LineReader {
    public static final int MAX_LENGTH = 1024;

    /** Where reading a line stopped. */
    public enum Ending {
        LINE_END,
        END_OF_INPUT,
        LENGTH_LIMIT
    }

    /**
     * A line as it was read.
     *
     * @param number counted from 1
     */
    public record TextLine(int number, String raw, Ending ending) {
        /** The cause and the remedy, for a line that {@link #isUndecodable}. */
        static final String NOT_UTF_8 = "it is not UTF-8; save the file as that";

        private static final char REPLACEMENT_CHARACTER = 0xFFFD;

        /**
         * The line without the spaces around it, or the NULs that a crash can leave there. A line that is too long ends
         * in an ellipsis, so that no parser accepts its first part.
         */
        public String text() {
            String text = raw.replace('\u00A0', ' ').trim().strip();
            return ending == Ending.LENGTH_LIMIT ? text + "…" : text;
        }

        /** Whether the bytes were in another encoding. UTF-16 without its mark decodes to NULs between letters. */
        boolean isUndecodable() {
            String text = text();
            return text.indexOf(REPLACEMENT_CHARACTER) >= 0 || text.indexOf('\0') >= 0;
        }
    }

    private final Reader reader;
    private int previous = -1;
    private int number;
    private boolean skippingLongLine;

    public LineReader(Reader reader) {
        this.reader = new UnsynchronizedBufferedReader(reader);
    }

    /** The next line, or null at the end. One that is too long is returned at the limit, and its rest is skipped. */
    public @Nullable TextLine next() throws IOException {
        while (skippingLongLine) {
            int c = read();
            skippingLongLine = c >= 0 && c != '\n';
        }
        StringBuilder line = new StringBuilder();
        for (int c = read(); c >= 0; c = read()) {
            if (c == '\n') {
                return new TextLine(++number, line.toString(), Ending.LINE_END);
            }
            if (line.length() == MAX_LENGTH) {
                skippingLongLine = true;
                return new TextLine(++number, line.toString(), Ending.LENGTH_LIMIT);
            }
            line.append((char) c);
        }
        return line.isEmpty() ? null : new TextLine(++number, line.toString(), Ending.END_OF_INPUT);
    }

    /** The next character, with each line end as one line feed and each run of NULs as one NUL; -1 at the end. */
    private int read() throws IOException {
        while (true) {
            int c = reader.read();
            boolean continuation = (c == '\n' && previous == '\r') || (c == '\0' && previous == '\0');
            previous = c;
            // Joining files leaves their byte order marks in the middle.
            if (!continuation && c != ByteOrderMark.UTF_BOM) {
                return c == '\r' ? '\n' : c;
            }
        }
    }
}
