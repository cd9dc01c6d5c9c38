package org.gridarcade.launcher.cycles;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.tournament.Entrant;
import org.gridarcade.cycles.tournament.GameReport;
import org.gridarcade.cycles.tournament.Standings;

/** What a tournament prints: progress as it goes, and then a table or JSON. */
final class TournamentReport {
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final List<Entrant> entrants;
    private final int games;
    private final PrintWriter progress;
    private final long start = System.nanoTime();
    private long lastProgress = start;

    TournamentReport(List<Entrant> entrants, int games, PrintWriter progress) {
        this.entrants = entrants;
        this.games = games;
        this.progress = progress;
    }

    void progress(GameReport game) {
        game.forfeits().forEach(forfeit -> progress.println("game " + game.number() + ": " + forfeit));
        if (System.nanoTime() - lastProgress >= PROGRESS_NANOS) {
            lastProgress = System.nanoTime();
            progress.println(game.number() + " of " + games + " games played");
        }
    }

    String table(Standings standings) {
        StringBuilder table = new StringBuilder(String.format("  Wins   Share    95%% interval  Rider%n"));
        for (int place = 0; place < entrants.size(); place++) {
            Standings.Interval interval = standings.interval(place);
            table.append(String.format(
                    Locale.ROOT,
                    "%6d  %5.1f%%  %5.1f - %5.1f%%  %s%n",
                    standings.wins(place),
                    100.0 * standings.wins(place) / games,
                    100 * interval.low(),
                    100 * interval.high(),
                    entrants.get(place).text()));
        }
        return table
                + String.format(
                        Locale.ROOT,
                        "Games: %d. Draws: %d. Ended by the time limit: %d. Frames: %d, in %.1f s.",
                        games,
                        standings.draws(),
                        standings.timeLimits(),
                        standings.frames(),
                        (System.nanoTime() - start) / 1e9);
    }

    String json(Standings standings) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeNumberField("games", games);
            json.writeNumberField("draws", standings.draws());
            json.writeArrayFieldStart("riders");
            for (int place = 0; place < entrants.size(); place++) {
                json.writeStartObject();
                json.writeStringField("name", entrants.get(place).text());
                json.writeNumberField("wins", standings.wins(place));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return text.toString();
    }
}
