package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.server.RequestRefusedException;
import org.gridarcade.cycles.server.RoomStatus;
import org.gridarcade.cycles.store.FileProblem;
import org.gridarcade.cycles.store.StoredLeaderboard;

/** The console's commands for what outlasts the server: the leader board, and a match's results. */
record ConsoleFiles(StoredLeaderboard board, Consumer<String> out) {
    void printLeaderboard() {
        List<Score> best = board.best();
        if (best.isEmpty()) {
            out.accept("Nobody has won yet.");
        }
        for (int i = 0; i < best.size(); i++) {
            Score win = best.get(i);
            out.accept(String.format(Locale.ROOT, "%2d. %-16s %7d", i + 1, win.name(), win.points()));
        }
    }

    void strike(Name name) {
        try {
            int wins = board.strike(name);
            out.accept(
                    wins == 0
                            ? name + " is not on the leader board."
                            : "Struck " + wins(wins) + " of " + name + " from the leader board.");
        } catch (IOException e) {
            throw refusal(board.path(), e);
        }
    }

    void merge(String file) {
        Path other = path(file);
        try {
            out.accept("Added " + wins(board.merge(other)) + " to the leader board.");
        } catch (IOException e) {
            throw new RequestRefusedException("nothing was added from " + other + ": " + FileProblem.describe(e));
        }
    }

    /** Prints the last finished match, or else the running one, and saves it if a file is named. */
    void results(RoomStatus status, String file) {
        MatchResult table = status.lastResult().orElse(status.match());
        if (table.scores().isEmpty()) {
            throw new RequestRefusedException(
                    table.target() == 0
                            ? "no match is being played: begin one with match POINTS"
                            : "this match has no points yet");
        }
        out.accept(StatusReport.table(table));
        if (!file.isEmpty()) {
            save(table, path(file));
        }
    }

    private void save(MatchResult table, Path file) {
        try {
            Files.writeString(file, table.csv(), StandardOpenOption.CREATE_NEW);
            out.accept("Saved " + (table.champion().isEmpty() ? "the match so far" : "the results") + " as " + file);
        } catch (FileAlreadyExistsException e) {
            throw new RequestRefusedException(file + " exists already: choose another name");
        } catch (IOException e) {
            throw refusal(file, e);
        }
    }

    /** No shell reads the line, so this takes off the quotes of a dragged file, and expands the home folder's sign. */
    private static Path path(String typed) {
        String file = typed.replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (file.isEmpty()) {
            throw new RequestRefusedException("that command takes a file");
        }
        try {
            return Path.of(file.startsWith("~/") ? System.getProperty("user.home") + file.substring(1) : file)
                    .toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new RequestRefusedException("that cannot be a file's name (" + e.getReason() + ")");
        }
    }

    private static String wins(int count) {
        return count + (count == 1 ? " win" : " wins");
    }

    private static RequestRefusedException refusal(Path file, IOException cause) {
        return new RequestRefusedException("cannot write " + file + ": " + FileProblem.describe(cause));
    }
}
