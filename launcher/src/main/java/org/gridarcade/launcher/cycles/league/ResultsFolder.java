package org.gridarcade.launcher.cycles.league;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import java.io.Closeable;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.gridarcade.cycles.store.FileProblem;
import org.gridarcade.cycles.tournament.GameReport;
import org.gridarcade.cycles.tournament.RiderResult;
import org.gridarcade.cycles.tournament.Standings;

/** Saves each game as it ends, so that a tournament that is stopped keeps them. Exceptions are worded for the user. */
public final class ResultsFolder implements Closeable {
    private static final String GAMES_JSON = "games.json";
    private static final String GAMES_CSV = "games.csv";
    private static final String STANDINGS_CSV = "standings.csv";

    private final Path folder;
    private final SequenceWriter json;
    private final Writer csv;

    /** Refuses a folder that holds another tournament's results. */
    public ResultsFolder(Path folder) throws IOException {
        this.folder = folder;
        if (Stream.of(GAMES_JSON, GAMES_CSV, STANDINGS_CSV).map(folder::resolve).anyMatch(Files::exists)) {
            throw new IOException(folder + " holds results already: give --results another folder");
        }
        try {
            Files.createDirectories(folder.resolve("logs"));
            json = new ObjectMapper().writerWithDefaultPrettyPrinter().writeValuesAsArray(newFile(GAMES_JSON));
            csv = newFile(GAMES_CSV);
            ResultsCsv.startGames(csv);
        } catch (IOException e) {
            throw cannotSave(e);
        }
    }

    /** What a game's replay and logs are called, without an ending. */
    public static String fileName(GameReport game) {
        return String.format(Locale.ROOT, "game-%04d", game.number());
    }

    public void add(GameReport game) throws IOException {
        try {
            json.write(ResultsJson.of(game)).flush();
            ResultsCsv.writeGame(csv, game);
            csv.flush();
            for (RiderResult rider : game.riders()) {
                if (!rider.conduct().standardError().isEmpty()) {
                    saveLog(game, rider);
                }
            }
        } catch (IOException e) {
            throw cannotSave(e);
        }
    }

    /** Uses a {@link File}, because a {@link Path} refuses a name that the system's encoding cannot write. */
    private void saveLog(GameReport game, RiderResult rider) throws IOException {
        String name = fileName(game) + "-seat-" + rider.seat() + "-" + rider.name() + ".log";
        try (OutputStream log =
                new FileOutputStream(new File(folder.resolve("logs").toFile(), name))) {
            log.write(rider.conduct().standardError().getBytes(UTF_8));
        }
    }

    public void saveStandings(Standings standings) throws IOException {
        try (Writer out = newFile(STANDINGS_CSV)) {
            ResultsCsv.writeStandings(out, standings);
        } catch (IOException e) {
            throw cannotSave(e);
        }
    }

    /** This writer replaces half a character, as a shortened quotation may end with, where others would throw. */
    private Writer newFile(String name) throws IOException {
        return new OutputStreamWriter(Files.newOutputStream(folder.resolve(name)), UTF_8);
    }

    private IOException cannotSave(IOException cause) {
        return new IOException("cannot save results in " + folder + ": " + FileProblem.describe(cause), cause);
    }

    /** Also ends the JSON array. */
    @Override
    public void close() throws IOException {
        try (csv) {
            json.close();
        }
    }
}
