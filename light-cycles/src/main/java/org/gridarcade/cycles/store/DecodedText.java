package org.gridarcade.cycles.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A file's characters, in the encoding that its byte order mark names, or in UTF-8 if it has none. */
record DecodedText(Reader reader, Charset charset) {
    static DecodedText of(InputStream bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
        return new DecodedText(new InputStreamReader(in, charset), charset);
    }

    /** Reads a device such as {@code /dev/zero} as empty, because it has no size and may have no end. */
    static DecodedText of(FileChannel file) throws IOException {
        return of(file.size() == 0 ? InputStream.nullInputStream() : Channels.newInputStream(file));
    }
}
