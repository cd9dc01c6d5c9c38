package org.gridarcade.cycles.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** How a text file that people may have saved with any editor is encoded. */
final class TextEncoding {
    private static final int SAMPLE_BYTES = 512;

    private TextEncoding() {}

    /** The start of a file, enough to tell its encoding and line ends from. */
    static byte[] sample(FileChannel file) throws IOException {
        ByteBuffer sample = ByteBuffer.allocate((int) Math.min(file.size(), SAMPLE_BYTES));
        file.read(sample, 0);
        return sample.array();
    }

    /** UTF-16 shows in a byte-order mark, or else in the zero half of most ASCII characters. The rest is UTF-8. */
    static Charset of(byte[] sample) {
        if (sample.length >= 2 && (sample[0] & 0xFF) + (sample[1] & 0xFF) == 0xFE + 0xFF) {
            return sample[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        int lean = 0;
        for (int i = 0; i < sample.length; i++) {
            lean += sample[i] != 0 ? 0 : i % 2 == 0 ? -1 : 1;
        }
        if (Math.abs(lean) * 8 <= sample.length) {
            return UTF_8;
        }
        return lean > 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }
}
