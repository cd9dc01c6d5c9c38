package org.gridarcade.launcher.gt2048;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.util.Optional;

/**
 * Cuts a text into entries. An entry is a line without its {@code #} comment, and runs on over further lines while a
 * bracket is open. Nothing is read beyond the entry, because the next may depend on our answer.
 */
final class EntryReader {
    private static final int MAX_LENGTH = 10_000;

    /** Spreadsheets write errors as #N/A or #REF!, and in other languages as #NV or with longer words. */
    private static final int MAX_ERROR_LETTERS = 16;

    private final LineNumberReader reader;
    private int line;

    EntryReader(InputStream in) throws IOException {
        InputStream bytes = new BufferedInputStream(in);
        bytes.mark(1);
        int first = bytes.read();
        bytes.reset();
        // No UTF-8 text starts with these bytes, and UTF-16's byte order mark does.
        boolean utf16 = first == 0xFF || first == 0xFE;
        // At the end a terminal would wait to be told so a second time.
        InputStream source = first < 0 ? InputStream.nullInputStream() : bytes;
        reader = new LineNumberReader(new InputStreamReader(source, utf16 ? UTF_16 : UTF_8));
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
            if (!comment && next != '\uFEFF') {
                entry.append((char) next);
                openBrackets += "[{".indexOf(next) >= 0 ? 1 : "]}".indexOf(next) >= 0 ? -1 : 0;
            }
        }
        throw new IOException("line " + line + ": a position is at most " + MAX_LENGTH + " characters long");
    }

    /** Capitals after the sign are a spreadsheet's error, which must not vanish, unless words follow: #TODO this. */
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
