package org.gridarcade.gt2048.solver.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file of weights that comes with the game, read on first use and then shared. */
final class ShippedWeights {
    private final String resource;
    private final Tuples tuples;
    private @Nullable Weights weights;

    ShippedWeights(String resource, Tuples tuples) {
        this.resource = resource;
        this.tuples = tuples;
    }

    synchronized Weights get() {
        if (weights == null) {
            weights = read();
        }
        return weights;
    }

    private Weights read() {
        try (InputStream in = ShippedWeights.class.getResourceAsStream(resource)) {
            return WeightsFile.read(tuples, Objects.requireNonNull(in, "the build has no " + resource));
        } catch (IOException e) {
            throw new UncheckedIOException("the solver's weights cannot be read: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new UncheckedIOException(
                    "the solver needs more memory: start Java with -Xmx256m", new IOException(e));
        }
    }
}
