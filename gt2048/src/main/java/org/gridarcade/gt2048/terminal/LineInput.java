package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lines of text as terminals and editors produce them, with any line end or byte order mark, in bounded memory. */
final class LineInput {
    static final int MAX_LINE_BYTES = 1000;

    private static final Charset WESTERN_EUROPEAN = Charset.forName("windows-1252");

    /** Thrown as soon as a line passes the limit. The next read skips the rest of that line. */
    static final class LineTooLongException extends Exception {}

    private final InputStream in;
    private final Charset charset;
    private @Nullable Reader reader;
    private boolean utf16;
    private int previous;
    private boolean skipping;

    LineInput(InputStream in, Charset charset) {
        this.in = new BufferedInputStream(in);
        this.charset = charset;
    }

    /** The next line, or empty at the end of the input. */
    Optional<String> read() throws IOException, LineTooLongException {
        StringBuilder line = new StringBuilder();
        for (int next = next(); next >= 0; next = next()) {
            if (skipping) {
                skipping = next != '\n';
            } else if (next == '\n') {
                return Optional.of(decode(line.toString()));
            } else if (line.length() < MAX_LINE_BYTES) {
                line.append((char) next);
            } else {
                skipping = true;
                throw new LineTooLongException();
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(decode(line.toString()));
    }

    /** Gives every kind of line end as one line feed. A terminal reports its end only once, so that is remembered. */
    private int next() throws IOException {
        if (previous < 0) {
            return previous;
        }
        if (reader == null) {
            // Opened this late because looking for a byte order mark waits for the player to type.
            in.mark(2);
            int first = in.read();
            if (first < 0) {
                previous = first;
                return first;
            }
            utf16 = (first == 0xFF && in.read() == 0xFE) || (first == 0xFE && in.read() == 0xFF);
            in.reset();
            // Latin-1 passes bytes through unchanged, for decode() to judge a line at a time.
            reader = new BufferedReader(new InputStreamReader(in, utf16 ? UTF_16 : ISO_8859_1));
        }
        int next = reader.read();
        if (previous == '\r' && next == '\n') {
            next = reader.read();
        }
        previous = next;
        return next == '\r' ? '\n' : next;
    }

    private String decode(String line) {
        return (utf16 ? line : decode(line.getBytes(ISO_8859_1))).replace("\uFEFF", "");
    }

    private String decode(byte[] line) {
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(line)).toString();
        } catch (CharacterCodingException notInThatCharset) {
            return new String(line, WESTERN_EUROPEAN);
        }
    }
}
