package org.gridarcade.cycles.swing.flow;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomView;

/** Which of a room's two tables is shown in full, if either: the running match's, or the last finished one's. */
public final class Tables {
    /** A room's tables. */
    public enum Which {
        RUNNING,
        LAST
    }

    private final RoomView room;
    private Optional<Which> open = Optional.empty();

    Tables(RoomView room) {
        this.room = room;
    }

    /** A table, if there is one. A match that has its champion is the last one, and no longer running. */
    public Optional<MatchResult> of(Which which) {
        Notice.Match match = room.match();
        return which == Which.LAST
                ? room.lastResult()
                : Optional.of(new MatchResult(match.target(), match.rounds(), Optional.empty(), room.scores()))
                        .filter(table -> match.target() > 0
                                && match.champion().isEmpty()
                                && !table.scores().isEmpty());
    }

    public void open(Which which) {
        open = Optional.of(which);
    }

    public void close() {
        open = Optional.empty();
    }

    /** A match that ends while its table is open stays on show. */
    void tick() {
        if (open.isPresent() && room.match().champion().isPresent()) {
            open(Which.LAST);
        } else if (shown().isEmpty()) {
            close();
        }
    }

    public Optional<MatchResult> shown() {
        return open.flatMap(this::of);
    }

    /**
     * Saves a table as CSV, and returns what to tell the player.
     *
     * @param mayReplace asks whether a file that is there already may be replaced
     */
    public static String save(MatchResult table, String chosen, Predicate<Path> mayReplace) {
        String name = chosen.toLowerCase(Locale.ROOT).endsWith(".csv") ? chosen : chosen + ".csv";
        try {
            Path file = Path.of(name);
            if (!Files.exists(file)) {
                Files.writeString(file, table.csv(), StandardOpenOption.CREATE_NEW);
            } else if (mayReplace.test(file)) {
                Files.writeString(file, table.csv());
            } else {
                return "Not saved.";
            }
            return "Saved as " + file;
        } catch (NoSuchFileException e) {
            return "Not saved: the folder of " + name + " does not exist";
        } catch (AccessDeniedException e) {
            return "Not saved: you may not write " + name;
        } catch (IOException | InvalidPathException e) {
            return "Not saved: " + e.getMessage();
        }
    }
}
