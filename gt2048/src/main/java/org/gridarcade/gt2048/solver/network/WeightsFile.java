package org.gridarcade.gt2048.solver.network;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;

/**
 * A network in a few megabytes. Most weights are replaced by the fallback of their {@linkplain Tuples#family family}.
 * The file is gzipped and holds the fallbacks, a bit for each weight that tells whether it was kept, and then each kept
 * weight as its difference from the one kept before it in its family.
 */
public final class WeightsFile {
    private static final int MAGIC = 0x4754_3401;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final String OTHER_NETWORK = "the file holds the weights of another network";

    /** Stands for a difference that needs two more bytes. */
    private static final byte WIDE = Byte.MIN_VALUE;

    private WeightsFile() {}

    /** Writes the kept weights and every family's fallback, and closes the stream. */
    public static void write(Tuples tuples, short[] weights, BitSet kept, short[] fallbacks, OutputStream file)
            throws IOException {
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new FilteredGzipStream(file), BUFFER_BYTES))) {
            out.writeInt(MAGIC);
            for (short fallback : fallbacks) {
                out.writeShort(fallback);
            }
            out.write(Arrays.copyOf(kept.toByteArray(), bytesOfKeptBits(tuples)));
            short[] previous = fallbacks.clone();
            for (int index = kept.nextSetBit(0); index >= 0; index = kept.nextSetBit(index + 1)) {
                int family = tuples.family(index);
                writeDifference(weights[index] - previous[family], out);
                previous[family] = weights[index];
            }
        }
    }

    /** The bits are padded to whole {@code long}s. */
    private static int bytesOfKeptBits(Tuples tuples) {
        return (tuples.weightCount() + Long.SIZE - 1) / Long.SIZE * Long.BYTES;
    }

    private static void writeDifference(int difference, DataOutputStream out) throws IOException {
        if (Math.abs(difference) <= Byte.MAX_VALUE) {
            out.writeByte(difference);
        } else {
            out.writeByte(WIDE);
            out.writeShort(difference);
        }
    }

    /** Reads the weights of a network with these tuples, and closes the stream. */
    public static Weights read(Tuples tuples, InputStream file) throws IOException {
        // The JDK's buffered stream takes a lock for every byte, which would delay the first hint.
        try (DataInputStream in = new DataInputStream(new UnsynchronizedBufferedInputStream.Builder()
                .setInputStream(new GZIPInputStream(file, BUFFER_BYTES))
                .get())) {
            if (in.readInt() != MAGIC) {
                throw new IOException("not a file of solver weights");
            }
            short[] fallbacks = new short[tuples.familyCount()];
            next(in, fallbacks.length * Short.BYTES).asShortBuffer().get(fallbacks);
            LongBuffer kept = next(in, bytesOfKeptBits(tuples))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer();
            ShortBuffer weights = filledWithFallbacks(tuples, fallbacks);
            restoreKept(tuples, kept, fallbacks, in, weights);
            if (in.read() >= 0) {
                throw new IOException(OTHER_NETWORK);
            }
            return new Weights(tuples, weights);
        } catch (EOFException e) {
            throw new IOException("the file of solver weights is cut short", e);
        }
    }

    /** The weights lie outside the heap, which the collector would otherwise keep at several times their size. */
    private static ShortBuffer filledWithFallbacks(Tuples tuples, short[] fallbacks) {
        ShortBuffer weights = ByteBuffer.allocateDirect(tuples.weightCount() * Short.BYTES)
                .order(ByteOrder.nativeOrder())
                .asShortBuffer();
        for (int index = 0; index < tuples.weightCount(); index += tuples.familiesPerShape()) {
            weights.put(index, fallbacks, tuples.family(index), tuples.familiesPerShape());
        }
        return weights;
    }

    private static void restoreKept(
            Tuples tuples, LongBuffer kept, short[] fallbacks, DataInputStream differences, ShortBuffer weights)
            throws IOException {
        short[] previous = fallbacks.clone();
        for (int first = 0; kept.hasRemaining(); first += Long.SIZE) {
            for (long bits = kept.get(); bits != 0; bits &= bits - 1) {
                int index = first + Long.numberOfTrailingZeros(bits);
                if (index >= weights.limit()) {
                    throw new IOException(OTHER_NETWORK);
                }
                int family = tuples.family(index);
                previous[family] += readDifference(differences);
                weights.put(index, previous[family]);
            }
        }
    }

    private static ByteBuffer next(DataInputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }

    private static short readDifference(DataInputStream in) throws IOException {
        byte narrow = in.readByte();
        return narrow == WIDE ? in.readShort() : narrow;
    }

    /** Deflate    /** Deflate's strategy for noisy data gives a smaller file, because weights seldom repeat. */
    private static final class FilteredGzipStream extends GZIPOutputStream {
        FilteredGzipStream(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setStrategy(Deflater.FILTERED);
        }
    }
}
