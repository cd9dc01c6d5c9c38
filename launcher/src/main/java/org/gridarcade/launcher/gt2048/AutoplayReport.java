package org.gridarcade.launcher.gt2048;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

    static String json(Summary summary) throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(line)) {
            json.writeStartObject();
            json.writeNumberField("games", summary.games().size());
            json.writeNumberField("meanPoints", summary.meanPoints());
            json.writeFieldName("standardError");
            if (summary.standardError().isPresent()) {
                json.writeNumber(summary.standardError().getAsDouble());
            } else {
                json.writeNull();
            }
            json.writeObjectFieldStart("reached");
            for (Map.Entry<Integer, Double> share : summary.sharesReaching().entrySet()) {
                json.writeNumberField(share.getKey().toString(), share.getValue());
            }
            json.writeEndObject();
            json.writeNumberField("moves", summary.moves());
            json.writeNumberField("msPerMove", summary.millisPerMove());
            json.writeEndObject();
        }
        return line.toString();
    }
}
