package org.gridarcade.launcher.gt2048;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.LineNumberReader;
import java.util.Optional;
import org.gridarcade.gt2048.input.DecodingReader;

/**
 * Cuts a text into entries. An entry is a line without its {@code #} comment, and runs on over further lines while a
 * bracket is open. Nothing is read beyond the entry, because a program at the other end of a
 * pipe may be waiting for the answer.
 */
final class EntryReader {
    private static final int MAX_LENGTH = 10_000;

    /** Spreadsheets write errors as #N/A or #REF!, and in other languages as #NV or with longer words. */
    private static final int MAX_ERROR_LETTERS = 16;

    private final LineNumberReader reader;
    private int line;

    EntryReader(InputStream in) {
        reader = new LineNumberReader(new DecodingReader(in, UTF_8));
    }

    /** Where the latest entry starts, counting from 1. */
    int line() {
        return line;
    }

    Optional<String> next() throws IOException {
        line = reader.getLineNumber() + 1;
        StringBuilder entry = new StringBuilder();
        int openBrackets = 0;
        boolean comment = false;
        for (int length = 0; length < MAX_LENGTH; length++) {
            int next = reader.read();
            if (next < 0 || (next == '\n' && openBrackets <= 0)) {
                return next < 0 && length == 0 ? Optional.empty() : Optional.of(entry.toString());
            }
            comment = next != '\n' && (comment || (next == '#' && openBrackets <= 0 && startsComment()));
            // U+FEFF is a zero-width space, which starts many UTF-8 files, and each part of files that were joined.
            if (!comment && next != '\uFEFF') {
                entry.append((char) next);
                openBrackets += "[{".indexOf(next) >= 0 ? 1 : "]}".indexOf(next) >= 0 ? -1 : 0;
            }
        }
        throw new IOException("line " + line + ": a position is at most " + MAX_LENGTH + " characters long");
    }

    /** Tells a comment ({@code # note}, {@code #TODO this}) from a spreadsheet's error ({@code #REF!}), a bad cell. */
    private boolean startsComment() throws IOException {
        reader.mark(MAX_ERROR_LETTERS + 2);
        int capitals = 0;
        int next = reader.read();
        for (; Character.isUpperCase(next) && capitals < MAX_ERROR_LETTERS; capitals++) {
            next = reader.read();
        }
        reader.reset();
        return capitals == 0 || next == ' ' || next == ':';
    }
}
