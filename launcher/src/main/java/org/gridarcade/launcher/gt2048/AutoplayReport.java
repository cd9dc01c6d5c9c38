package org.gridarcade.launcher.gt2048;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gridarcade.gt2048.solver.autoplay.GameResult;
import org.gridarcade.gt2048.solver.autoplay.Summary;

/** What {@code autoplay} prints: a line as each game ends, and the summary. */
final class AutoplayReport {
    private final int games;
    private final PrintWriter progress;
    private int finished;
    private long points;

    AutoplayReport(int games, PrintWriter progress) {
        this.games = games;
        this.progress = progress;
    }

    void progress(GameResult game) {
        finished++;
        points += game.points();
        progress.printf(
                Locale.ROOT,
                "Game %d of %d (seed %d): %,d points, largest tile %d; mean so far %,d%n",
                finished,
                games,
                game.seed().value(),
                game.points(),
                game.largestTile(),
                points / finished);
    }

    static String text(Summary summary) {
        String mean = String.format(Locale.ROOT, "%,.0f", summary.meanPoints());
        if (summary.standardError().isPresent()) {
            mean += String.format(
                    Locale.ROOT,
                    " (standard error %,.0f)",
                    summary.standardError().getAsDouble());
        }
        List<String> lines = new ArrayList<>();
        lines.add("Games          " + summary.games().size());
        lines.add("Mean points    " + mean);
        summary.sharesReaching()
                .forEach((tile, share) ->
                        lines.add(String.format(Locale.ROOT, "Reached %-6d %.1f%%", tile, 100 * share)));
        lines.add(String.format(Locale.ROOT, "Time a move    %.3f ms", summary.millisPerMove()));
        return String.join(System.lineSeparator(), lines);
    }

    static String json(Summary summary) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("games", summary.games().size()).put("meanPoints", summary.meanPoints());
        summary.standardError()
                .ifPresentOrElse(error -> json.put("standardError", error), () -> json.putNull("standardError"));
        json.putPOJO("reached", summary.sharesReaching());
        return json.put("moves", summary.moves())
                .put("msPerMove", summary.millisPerMove())
                .toString();
    }
}
