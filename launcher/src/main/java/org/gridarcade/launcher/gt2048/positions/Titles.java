package org.gridarcade.launcher.gt2048.positions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The titles and notes above the first row. A line that could be a mistyped row is passed over only above a header. */
final class Titles {
    private static final int MAX_LINES = 50;

    /** A line with this many cells and hardly a word is a row with a fault in it. */
    private static final int CELLS_OF_A_ROW = 3;

    private static final Pattern WORD = Pattern.compile("(?<![\\p{L}\\d#])(?!(?i:null|none|nan)\\b)\\p{L}{2,}+(?!\\d)");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]20\\d\\d");
    private static final Pattern CELL = Pattern.compile("(?<![^\\s,;|/\"\\[])(\\d+|[._-])(?![^\\s,;|/\"\\]])");
    private static final Pattern NUMBER_FIELD = Pattern.compile("(^|[,;\\t|]) *+\"?\\d++\"? *+($|[,;\\t|])");
    private static final Pattern GAME_NAME = Pattern.compile("[\\s\"]*2048[\\s\",;]*");

    private final Set<String> seen = new HashSet<>();

    /** What is wrong with each title since the last header, when it is read as a row. */
    private final List<IOException> refusals = new ArrayList<>();

    private String header = "";
    private @Nullable IOException firstPossibleRow;

    /** Passes over a line that is no row, or throws its refusal if it is no title either. */
    void add(String text, boolean belowHeader, IOException refusal) throws IOException {
        String undated = DATE.matcher(text).replaceAll("date");
        long words = WORD.matcher(undated).results().count();
        boolean manyCells = CELL.matcher(undated).results().count() >= CELLS_OF_A_ROW;
        if ((words == 0 && !GAME_NAME.matcher(text).matches()) || (manyCells && (words == 1 || belowHeader))) {
            throw refusal;
        }
        if (firstPossibleRow == null
                && (belowHeader || manyCells || NUMBER_FIELD.matcher(undated).find())) {
            firstPossibleRow = refusal;
        }
        seen.add(text);
        refusals.add(refusal);
        if (seen.size() > MAX_LINES) {
            atEndWithoutRow();
        }
    }

    /** Where files were joined, a title comes again. */
    boolean contains(String text) {
        return seen.contains(text);
    }

    /** Whatever stands above a header is a title, even a line that passed for a header itself. */
    void atHeader(String text) {
        if (!header.isEmpty() && !header.equals(text) && seen.size() < MAX_LINES) {
            seen.add(header);
        }
        header = text;
        refusals.clear();
        firstPossibleRow = null;
    }

    /** Refuses a title that could be a row, and tells whether any other stands straight above the rows. */
    boolean atFirstRow() throws IOException {
        if (firstPossibleRow != null) {
            throw firstPossibleRow;
        }
        return !refusals.isEmpty();
    }

    /** Lines with no table below them were more likely meant as positions. */
    void atEndWithoutRow() throws IOException {
        if (!refusals.isEmpty()) {
            throw refusals.get(0);
        }
    }
}
