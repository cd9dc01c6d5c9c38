package org.gridarcade.gt2048.input;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads trimmed lines of a bounded length, with any line end, and skips the blank ones. */
final class LineReader {
    static final int MAX_LENGTH = 1000;

    /** Pasted text brings no-break spaces, and files a zero-width one (U+FEFF), which {@link String#strip} keeps. */
    private static final Pattern EDGE_SPACES = Pattern.compile("^[\\h\\uFEFF]+|[\\h\\uFEFF]+$");

    /** Thrown as soon as a line passes the limit. The next read skips the rest of that line. */
    static final class LineTooLongException extends Exception {}

    private final Reader in;
    private boolean skippingLongLine;

    LineReader(Reader in) {
        this.in = in;
    }

    /** The next line that is not blank, or empty at the end of the input. */
    Optional<String> read() throws IOException, LineTooLongException {
        StringBuilder line = new StringBuilder();
        while (true) {
            int next = in.read();
            if (next < 0 || next == '\n' || next == '\r') {
                skippingLongLine = false;
                String trimmed = EDGE_SPACES.matcher(line).replaceAll("");
                if (!trimmed.isEmpty()) {
                    return Optional.of(trimmed);
                }
                if (next < 0) {
                    return Optional.empty();
                }
                line.setLength(0);
            } else if (line.length() == MAX_LENGTH) {
                skippingLongLine = true;
                throw new LineTooLongException();
            } else if (!skippingLongLine) {
                line.append((char) next);
            }
        }
    }
}
