package org.gridarcade.cycles.protocol;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.text.Words;

/**
 * A name with a number: a win on the leader board, or a count of wins in the tally. Its text is {@code name:number}.
 */
public record Score(Name name, int points) {
    public static final int MAX_POINTS = 1_000_000;

    /** How many scores a list shows. */
    public static final int LISTED = 10;

    /**
     * Reads a score.
     *
     * @throws ProtocolException unless the text is {@code name:number}
     */
    public static Score of(String text) {
        int colon = text.indexOf(':');
        if (colon < 0) {
            throw new ProtocolException("expected name:score");
        }
        return new Score(
                Name.of(text.substring(0, colon)),
                Words.of(text.substring(colon + 1), ProtocolException::new).number("a score", 0, MAX_POINTS));
    }

    /** The ten best, highest first, and among equals in the order given. */
    public static List<Score> best(Stream<Score> scores) {
        return scores.sorted(Comparator.comparingInt(Score::points).reversed())
                .limit(LISTED)
                .toList();
    }

    @Override
    public String toString() {
        return name + ":" + points;
    }
}
