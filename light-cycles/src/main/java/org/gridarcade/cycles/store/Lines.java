package org.gridarcade.cycles.store;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** Reads a text file line by line in flat memory, whatever its encoding and line ends. */
final class Lines {
    /** A longer line is cut short and marked, so that no reader can take it for a good one. */
    private static final int MAX_LINE = 1024;

    private final Reader reader;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder line = new StringBuilder();
    private int position;
    private int limit;
    private boolean afterReturn;
    private boolean complete;
    private int number;

    Lines(FileChannel file) throws IOException {
        // A device has no size, and may have no end.
        reader = file.size() == 0
                ? Reader.nullReader()
                : new InputStreamReader(Channels.newInputStream(file), TextEncoding.of(TextEncoding.sample(file)));
    }

    /** The next line, without byte-order marks or spaces around it; null at the end. */
    @Nullable
    String next() throws IOException {
        line.setLength(0);
        complete = false;
        while (!complete && (position < limit || fill())) {
            char c = buffer[position++];
            complete = c == '\r' || (c == '\n' && !afterReturn);
            afterReturn = c == '\r';
            // Merging files leaves marks in the middle, and a crash can leave NULs.
            if (c != '\r' && c != '\n' && c != '\uFEFF' && c != '\0' && line.length() <= MAX_LINE) {
                line.append(line.length() == MAX_LINE ? '…' : c == '\u00A0' ? ' ' : c);
            }
        }
        if (!complete && line.isEmpty()) {
            return null;
        }
        number++;
        return line.toString().strip();
    }

    private boolean fill() throws IOException {
        position = 0;
        limit = reader.read(buffer);
        return limit > 0;
    }

    /** The number of the line read last, from 1. */
    int number() {
        return number;
    }

    /** Whether the line read last had a line end. */
    boolean wasComplete() {
        return complete;
    }
}
