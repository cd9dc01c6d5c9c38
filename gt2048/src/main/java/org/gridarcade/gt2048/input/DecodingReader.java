package org.gridarcade.gt2048.input;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.AutoCloseInputStream;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Bytes as text: UTF-16 if they start with its byte order mark, and otherwise a given charset. Nothing is read before
 * the first character is asked for, so that a prompt can be printed first.
 */
public final class DecodingReader extends Reader {
    /** Stands for bytes that could not be decoded. */
    public static final char REPLACEMENT = 0xFFFD;

    /** What to tell the user of text that holds a {@link #REPLACEMENT}. */
    public static final String ENCODING_PROBLEM = "is not UTF-8, nor UTF-16 with a byte order mark";

    private final InputStream in;
    private final Charset charset;
    private @Nullable Reader decoded;

    public DecodingReader(InputStream in, Charset charset) {
        this.in = in;
        this.charset = charset;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (decoded == null) {
            decoded = open();
        }
        return decoded.read(buffer, offset, length);
    }

    private Reader open() throws IOException {
        // A terminal reports the end of its input only once; AutoCloseInputStream repeats it.
        InputStream bytes = new BufferedInputStream(AutoCloseInputStream.builder()
                .setInputStream(CloseShieldInputStream.wrap(in))
                .get());
        // BOMInputStream only looks: reading through it would wait for more after a line as short as "w\n".
        bytes.mark(ByteOrderMark.UTF_16LE.length());
        boolean utf16 = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()
                .hasBOM();
        bytes.reset();
        return new InputStreamReader(bytes, utf16 ? UTF_16 : charset);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
