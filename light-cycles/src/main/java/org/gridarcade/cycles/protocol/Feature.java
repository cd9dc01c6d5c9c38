package org.gridarcade.cycles.protocol;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** An optional part of the feed, which a client switches on with {@code USE}. Later versions will add constants. */
public enum Feature {
    /** Refusals read {@code FAILED code reason}: see {@link ReasonCode}. */
    CODES,
    /** The line for seats, the host and matches, with their requests and notices. */
    LINE;

    /** The feature that a word names, in any case; empty if this version has none. */
    public static Optional<Feature> named(String word) {
        return Stream.of(values())
                .filter(feature -> feature.toString().equalsIgnoreCase(word))
                .findFirst();
    }

    /** The feature's word on the wire. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
