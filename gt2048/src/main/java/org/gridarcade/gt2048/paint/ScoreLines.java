package org.gridarcade.gt2048.paint;

import java.util.List;
import org.gridarcade.gt2048.scores.ScoreTable;

/** The score table as plain text. */
public final class ScoreLines {
    private ScoreLines() {}

    /** A line per user: the name, and then the score at the right edge. */
    public static List<String> of(List<ScoreTable.Entry> ranking) {
        int width = ranking.stream().mapToInt(ScoreLines::unpaddedWidth).max().orElse(0);
        return ranking.stream()
                .map(entry -> entry.user() + " ".repeat(width - unpaddedWidth(entry) + 2) + entry.score())
                .toList();
    }

    private static int unpaddedWidth(ScoreTable.Entry entry) {
        return TextFormat.width(entry.user().toString() + entry.score());
    }
}
