package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A server's answer to one request. */
public sealed interface Reply {
    /** The reply as it is sent. */
    String text();

    /** Reads a line from a server; empty if it is anything but a reply. */
    static Optional<Reply> parse(String line) {
        Words words = Words.of(line);
        try {
            return Optional.ofNullable(
                    switch (words.keyword()) {
                        case "OKAY" -> new Okay(words.rest());
                        case "FAILED" -> new Failed(String.join(" ", words.rest()));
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

    private static Optional<Name> winner(Words words) {
        return words.hasNext() ? Outcome.readWinner(words.next("a winner")) : Optional.empty();
    }

    /** The request was done, and these words are its answer. */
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
                return OptionalInt.of(Words.of(String.join(" ", words)).count("a number"));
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

    /** The request was refused. Clients show the reason, so it is cut short and holds no control characters. */
    record Failed(String reason) implements Reply {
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
            return phase == Phase.GAME_OVER ? "GAME OVER " + Outcome.write(winner) : phase.name();
        }
    }
}
