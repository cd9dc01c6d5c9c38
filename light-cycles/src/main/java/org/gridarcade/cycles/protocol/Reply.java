package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridarcade.cycles.text.Words;

/** A server's answer to one request. */
public sealed interface Reply {
    /** The reply as it is sent. */
    String text();

    /** The reply as it is sent on a connection that has these features switched on. */
    default String text(Set<Feature> features) {
        return text();
    }

    /** Reads a line from a server; empty if it is anything but a reply. */
    static Optional<Reply> parse(String line) {
        return parse(line, Set.of());
    }

    /** Like {@link #parse(String)}, on a connection that has these features switched on. */
    static Optional<Reply> parse(String line, Set<Feature> features) {
        Words words = Words.of(line, ProtocolException::new);
        try {
            return Optional.ofNullable(
                    switch (words.keyword()) {
                        case "OKAY" -> new Okay(words.rest());
                        case "FAILED" -> failed(words, features);
                        case "IDLE" -> new State(Phase.IDLE);
                        case "WAITING" -> new State(Phase.WAITING);
                        case "PLAYING" -> new State(Phase.PLAYING);
                        case "GAME" ->
                            words.keyword().equals("OVER") ? new State(Phase.GAME_OVER, winner(words)) : null;
                        default -> null;
                    });
        } catch (ProtocolException e) {
            return Optional.empty();
        }
    }

    private static Failed failed(Words words, Set<Feature> features) {
        ReasonCode code = features.contains(Feature.CODES) ? ReasonCode.named(words.keyword()) : ReasonCode.UNKNOWN;
        return new Failed(code, String.join(" ", words.rest()));
    }

    private static Optional<Name> winner(Words words) {
        return words.hasNext() ? Fields.nameIfAny(words) : Optional.empty();
    }

    /** {@code OKAY}: the request was done, and these words are its answer. */
    record Okay(List<String> words) implements Reply {
        public Okay {
            words = List.copyOf(words);
        }

        public static Okay of(Object... words) {
            return new Okay(Stream.of(words).map(String::valueOf).toList());
        }

        /** The first word read as a number, such as the frame in which a stamped command takes effect. */
        public OptionalInt number() {
            try {
                return OptionalInt.of(Words.of(String.join(" ", words), ProtocolException::new)
                        .count("a number"));
            } catch (ProtocolException e) {
                return OptionalInt.empty();
            }
        }

        /** The words read as a leader board. Those that are not scores are left out. */
        public List<Score> scores() {
            return readable(0, Score::of);
        }

        /** The words after the first read as names: the seats that a client holds where it has arrived. */
        public List<Name> seats() {
            return readable(1, Name::of);
        }

        /** The words read as the answer to {@code USE}: the features that are now switched on. */
        public Set<Feature> features() {
            return words.stream().flatMap(word -> Feature.named(word).stream()).collect(Collectors.toUnmodifiableSet());
        }

        private <T> List<T> readable(int first, Function<String, T> reader) {
            List<T> read = new ArrayList<>();
            for (int i = first; i < words.size(); i++) {
                try {
                    read.add(reader.apply(words.get(i)));
                } catch (ProtocolException ignored) {
                    // Another server may allow names that ours does not; the other entries are still of use.
                }
            }
            return read;
        }

        @Override
        public String text() {
            return Words.line("OKAY", words, word -> word);
        }
    }

    /**
     * {@code FAILED}: the request was refused.
     *
     * @param code for a program to act on
     * @param reason for a person to read; clients show it, so it is cut short and holds no control characters
     */
    record Failed(ReasonCode code, String reason) implements Reply {
        private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}]");
        private static final int MAX_LENGTH = 200;

        public Failed {
            reason = CONTROLS.matcher(reason.substring(0, Math.min(reason.length(), MAX_LENGTH)))
                    .replaceAll("?");
        }

        @Override
        public String text() {
            return "FAILED " + reason;
        }

        @Override
        public String text(Set<Feature> features) {
            return features.contains(Feature.CODES) ? "FAILED " + code + " " + reason : text();
        }
    }

    /**
     * The answer to {@code GAME STATE}.
     *
     * @param winner empty before the game is over, and for a draw
     */
    record State(Phase phase, Optional<Name> winner) implements Reply {
        public State(Phase phase) {
            this(phase, Optional.empty());
        }

        @Override
        public String text() {
            return phase == Phase.GAME_OVER ? "GAME OVER " + Fields.write(winner) : phase.name();
        }
    }
}
