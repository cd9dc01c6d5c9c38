package org.gridarcade.gt2048.solver.network;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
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

/**
 * A network in a few megabytes. Weights of one shape that agree in their first four cells form a family, and most are
 * replaced by their family's fallback. The file is gzipped and holds the fallbacks, a bit for each weight that tells
 * whether it was kept, and then each kept weight as its difference from the one kept before it in its family.
 */
public final class WeightsFile {
    private static final int FAMILIES_PER_SHAPE = 1 << 16;
    public static final int FAMILIES = Tuples.SHAPES * FAMILIES_PER_SHAPE;

    private static final int MAGIC = 0x4754_3401;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final String CUT_SHORT = "the file of solver weights is cut short";

    /** Stands for a difference that needs two more bytes. */
    private static final byte WIDE = Byte.MIN_VALUE;

    private WeightsFile() {}

    public static int family(int index) {
        return index / Tuples.WEIGHTS_PER_SHAPE * FAMILIES_PER_SHAPE + index % FAMILIES_PER_SHAPE;
    }

    /** Writes weights and fallbacks, both counted in {@link Network#POINTS_PER_UNIT}, and closes the stream. */
    public static void write(short[] weights, BitSet kept, short[] fallbacks, OutputStream file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new NoisyGzip(file), BUFFER_BYTES))) {
            out.writeInt(MAGIC);
            for (short fallback : fallbacks) {
                out.writeShort(fallback);
            }
            out.write(Arrays.copyOf(kept.toByteArray(), Tuples.WEIGHTS / Byte.SIZE));
            short[] previous = fallbacks.clone();
            for (int index = kept.nextSetBit(0); index >= 0; index = kept.nextSetBit(index + 1)) {
                writeDifference(weights[index] - previous[family(index)], out);
                previous[family(index)] = weights[index];
            }
        }
    }

    private static void writeDifference(int difference, DataOutputStream out) throws IOException {
        if (Math.abs(difference) <= Byte.MAX_VALUE) {
            out.writeByte(difference);
        } else {
            out.writeByte(WIDE);
            out.writeShort(difference);
        }
    }

    public static Network read(InputStream file) throws IOException {
        try (InputStream in = new GZIPInputStream(file, BUFFER_BYTES)) {
            if (next(in, Integer.BYTES).getInt() != MAGIC) {
                throw new IOException("not a file of solver weights");
            }
            short[] fallbacks = new short[FAMILIES];
            next(in, FAMILIES * Short.BYTES).asShortBuffer().get(fallbacks);
            LongBuffer kept = next(in, Tuples.WEIGHTS / Byte.SIZE)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer();
            return new Network(restore(kept, fallbacks, new Differences(in)));
        }
    }

    /** The weights lie outside the heap, which the collector would otherwise keep at several times their size. */
    private static ShortBuffer restore(LongBuffer kept, short[] fallbacks, Differences differences) throws IOException {
        ShortBuffer weights = ByteBuffer.allocateDirect(Tuples.WEIGHTS * Short.BYTES)
                .order(ByteOrder.nativeOrder())
                .asShortBuffer();
        for (int index = 0; index < Tuples.WEIGHTS; index += FAMILIES_PER_SHAPE) {
            weights.put(index, fallbacks, family(index), FAMILIES_PER_SHAPE);
        }
        short[] previous = fallbacks.clone();
        for (int first = 0; first < Tuples.WEIGHTS; first += Long.SIZE) {
            for (long bits = kept.get(); bits != 0; bits &= bits - 1) {
                int index = first + Long.numberOfTrailingZeros(bits);
                int family = family(index);
                previous[family] += differences.next();
                weights.put(index, previous[family]);
            }
        }
        return weights;
    }

    private static ByteBuffer next(InputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new IOException(CUT_SHORT);
        }
        return ByteBuffer.wrap(bytes);
    }

    /** Reads a little at a time, and without the lock that a buffered stream takes for every byte. */
    private static final class Differences {
        private final InputStream in;
        private final byte[] buffer = new byte[BUFFER_BYTES];
        private int position;
        private int limit;

        Differences(InputStream in) {
            this.in = in;
        }

        short next() throws IOException {
            byte narrow = nextByte();
            return narrow == WIDE ? (short) ((nextByte() << Byte.SIZE) | Byte.toUnsignedInt(nextByte())) : narrow;
        }

        private byte nextByte() throws IOException {
            if (position == limit) {
                position = 0;
                limit = in.readNBytes(buffer, 0, buffer.length);
                if (limit == 0) {
                    throw new IOException(CUT_SHORT);
                }
            }
            return buffer[position++];
        }
    }

    /** Weights repeat only by accident, and short repeats cost more to point at than to spell out. */
    private static final class NoisyGzip extends GZIPOutputStream {
        NoisyGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setStrategy(Deflater.FILTERED);
        }
    }
}
