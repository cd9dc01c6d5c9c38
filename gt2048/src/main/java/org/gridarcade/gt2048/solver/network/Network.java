package org.gridarcade.gt2048.solver.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ShortBuffer;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Estimates the points still to come from a board that has just slid. It never changes, so threads can share it. */
public final class Network {
    /** Training seldom gets beyond 8192, so the estimates are better when larger tiles are made to look smaller. */
    public static final int HIGHEST_FAMILIAR_RANK = 13;

    /** Counting in this many points lets a weight fit in 16 bits. */
    public static final int POINTS_PER_UNIT = 32;

    private static final AtomicReference<@Nullable Network> SHIPPED = new AtomicReference<>();

    private final ShortBuffer weights;

    Network(ShortBuffer weights) {
        this.weights = weights;
    }

    /**
     * The network that comes with the game, read on first use.
     *
     * @throws UncheckedIOException with a message for the user, if it cannot be had
     */
    public static synchronized Network shipped() {
        Network network = Objects.requireNonNullElseGet(SHIPPED.get(), Network::readShipped);
        SHIPPED.set(network);
        return network;
    }

    private static Network readShipped() {
        try (InputStream in = Network.class.getResourceAsStream("weights.bin")) {
            return WeightsFile.read(Objects.requireNonNull(in, "the build has no weights.bin"));
        } catch (IOException e) {
            throw new UncheckedIOException("the solver's weights cannot be read: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new UncheckedIOException(
                    "the solver needs more memory: start Java with -Xmx256m", new IOException(e));
        }
    }

    /** The estimate for a packed board. The caller lends {@code scratch}, of {@link Tuples#PER_BOARD} places. */
    public float estimate(long board, int[] scratch) {
        Tuples.locate(board, scratch);
        int units = 0;
        for (int i = 0; i < Tuples.PER_BOARD; i++) {
            units += weights.get(scratch[i]);
        }
        return Math.max(0, units * POINTS_PER_UNIT);
    }
}
