package org.gridarcade.gt2048.input;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Position;

/** Reads a {@link Report}. Spaces are optional, so {@code ac24} is left, and a 4 at c2. */
final class ReportParser {
    private static final String MOVES = "a move is up, left, down or right, or w, a, s, d in that order";
    private static final String GAP = "[\\h,:=@]*+";
    private static final String CELL = "(?<column>[a-z])(?<row>\\d)";
    private static final Pattern NEW_TILE = Pattern.compile("(?<move>up|down|left|right|[a-z])??" + GAP
            + "(?:(?<before>\\d{1,6})" + GAP + "(?:at|in|on)?" + GAP + ")?" + CELL + GAP + "(?<after>\\d{1,6})?");
    private static final Pattern CORRECTION = Pattern.compile("set" + GAP + CELL + GAP + "(?<value>\\S+)");
    private static final Pattern MOVE_FIRST = Pattern.compile("(up|down|left|right|[wasdulr])\\b.*");
    private static final Pattern WORDS = Pattern.compile("(?!null|none)\\p{L}[\\p{L}\\h]*");

    private ReportParser() {}

    static Report parse(String line) {
        try {
            return report(line);
        } catch (IllegalArgumentException refused) {
            return new Report.Other(new Command.Invalid("Sorry, " + refused.getMessage() + "."));
        }
    }

    private static Report report(String line) {
        String text = line.toLowerCase(Locale.ROOT);
        Command command = GT2048InputReader.parseWord(text);
        if (command instanceof Command.Move move) {
            return new Report.Moved(move.direction());
        }
        if (!(command instanceof Command.Invalid) || text.startsWith("\033")) {
            return new Report.Other(command);
        }
        if (text.startsWith("set")) {
            return correction(CORRECTION.matcher(text));
        }
        Matcher newTile = NEW_TILE.matcher(text);
        if (newTile.matches()) {
            return newTile(newTile);
        }
        if (text.matches("[ulr]")) {
            throw new IllegalArgumentException(MOVES);
        }
        if (MOVE_FIRST.matcher(text).matches()) {
            throw new IllegalArgumentException("type a move and the new tile's cell, as in: left c2");
        }
        return WORDS.matcher(text).matches() && !text.matches("\\p{XDigit}{16}")
                ? new Report.Other(new Command.Invalid("Unknown command: help lists them."))
                : new Report.Cells(line);
    }

    private static Report correction(Matcher line) {
        if (!line.matches() || BoardNotation.cells(line.group("value")).size() != 1) {
            throw new IllegalArgumentException("type set, a cell and its tile or 0, as in: set c2 8");
        }
        return new Report.Correction(
                place(line), BoardNotation.cells(line.group("value")).get(0));
    }

    private static Report newTile(Matcher line) {
        String before = line.group("before");
        String after = line.group("after");
        if (before != null && after != null) {
            throw new IllegalArgumentException("a move brings only one new tile, as in: left c2 4");
        }
        int value = Integer.parseInt(before != null ? before : after != null ? after : "2");
        if (value != 2 && value != 4) {
            throw new IllegalArgumentException("a new tile is a 2 or a 4, not " + value);
        }
        return new Report.NewTile(
                Optional.ofNullable(line.group("move")).map(ReportParser::move), place(line), new GT2048Cell(value));
    }

    /** Initials are refused: whoever types l for left will type d for down, which means right. */
    private static Direction move(String word) {
        if (GT2048InputReader.parseWord(word) instanceof Command.Move move) {
            return move.direction();
        }
        throw new IllegalArgumentException(MOVES);
    }

    private static Position place(Matcher line) {
        int column = line.group("column").charAt(0) - 'a';
        int row = Integer.parseInt(line.group("row")) - 1;
        if (column >= GT2048Board.STANDARD_SIZE || row < 0 || row >= GT2048Board.STANDARD_SIZE) {
            throw new IllegalArgumentException(
                    "there is no cell %s%s: the cells are a1 to d4".formatted(line.group("column"), line.group("row")));
        }
        return new Position(row, column);
    }
}
