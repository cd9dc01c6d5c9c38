package org.gridarcade.gt2048.solver.training;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file from which stopped training goes on: a mark, the number of moves learned from, and the whole model. */
final class Checkpoint {
    private static final int MAGIC = 0x4754_4301;
    private static final int HEADER_BYTES = Integer.BYTES + Long.BYTES;
    private static final int FLOATS_PER_BLOCK = 1 << 16;

    private Checkpoint() {}

    /** Replaces the file only when the new one is whole, so that being stopped meanwhile loses nothing. */
    static void save(Model model, long moves, Path file) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        try (DataOutputStream out = new DataOutputStream(new FileOutputStream(partial.toFile()))) {
            out.writeInt(MAGIC);
            out.writeLong(moves);
            FloatBuffer contents = model.contents();
            ByteBuffer block = ByteBuffer.allocate(FLOATS_PER_BLOCK * Float.BYTES);
            for (int start = 0; start < contents.limit(); start += FLOATS_PER_BLOCK) {
                int floats = Math.min(FLOATS_PER_BLOCK, contents.limit() - start);
                block.asFloatBuffer().put(0, contents, start, floats);
                out.write(block.array(), 0, floats * Float.BYTES);
            }
        }
        Files.move(partial, file, ATOMIC_MOVE);
    }

    /** Fills the model from the file, and returns the number of moves that it had learned from. */
    static long restore(Model model, Path file) throws IOException {
        FloatBuffer contents = model.contents();
        try (DataInputStream in = new DataInputStream(new FileInputStream(file.toFile()))) {
            if (Files.size(file) != HEADER_BYTES + (long) contents.limit() * Float.BYTES || in.readInt() != MAGIC) {
                throw new IOException(file + " is not a whole checkpoint of training for this goal");
            }
            long moves = in.readLong();
            ByteBuffer block = ByteBuffer.allocate(FLOATS_PER_BLOCK * Float.BYTES);
            for (int start = 0; start < contents.limit(); start += FLOATS_PER_BLOCK) {
                int floats = Math.min(FLOATS_PER_BLOCK, contents.limit() - start);
                in.readFully(block.array(), 0, floats * Float.BYTES);
                contents.put(start, block.asFloatBuffer(), 0, floats);
            }
            return moves;
        }
    }
}
