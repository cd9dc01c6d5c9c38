package org.gridarcade.launcher.gt2048;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.input.DecodingReader;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;

/** Reads 4 × 4 positions, each on one line or four, as people type them and as programs export them. */
final class PositionReader {
    private static final int SIZE = GT2048Board.STANDARD_SIZE;
    private static final int CELLS = SIZE * SIZE;

    /** The top, bottom or rule of a drawn table, a spreadsheet's note of its separator, or a Markdown fence. */
    private static final Pattern DECORATION =
            Pattern.compile("(?=.*(--|==|[─━═]))[-=+|:\\s\\u2500-\\u257F]*|sep=.|```\\w*");

    /** A column's name and the separator after it. The words for an empty cell are no names. */
    private static final String NAME = " *\"?(?!(?i:null|none)\\b)\\p{L}\\w*+\"? *(?:[,;\\t]|$)";

    private static final Pattern HEADER = Pattern.compile("(?:" + NAME + "){4}(?:(?:" + NAME + "){12})?");

    private final EntryReader entries;
    private final List<Row> rows = new ArrayList<>();

    /** Once the text has written out an empty cell, a line like ",,," is a gap between positions and not a row. */
    private boolean writesEmptyCells;

    private boolean pastHeader;

    private record Row(int line, List<GT2048Cell> cells, boolean blank) {}

    PositionReader(InputStream in) {
        entries = new EntryReader(in);
    }

    /**
     * The next position, or empty at the end of the input.
     *
     * @throws IOException with the line and the cause, if the text is no position
     */
    Optional<GT2048Board> next() throws IOException {
        rows.clear();
        for (Optional<String> entry = entries.next(); entry.isPresent(); entry = entries.next()) {
            try {
                add(entry.get());
            } catch (IllegalArgumentException bad) {
                boolean garbled = entry.get().indexOf(DecodingReader.REPLACEMENT) >= 0;
                String cause = garbled ? "the text " + DecodingReader.ENCODING_PROBLEM : bad.getMessage();
                throw new IOException("line " + entries.line() + ": " + cause, bad);
            }
            List<GT2048Cell> cells =
                    rows.stream().flatMap(row -> row.cells().stream()).toList();
            if (cells.size() == CELLS) {
                return Optional.of(GT2048Board.of(cells));
            }
        }
        if (!rows.stream().allMatch(Row::blank)) {
            throw unfinished();
        }
        return Optional.empty();
    }

    private void add(String entry) throws IOException {
        if (DECORATION.matcher(entry).matches()) {
            return;
        }
        boolean header = !pastHeader && HEADER.matcher(entry).matches();
        pastHeader |= !entry.isBlank();
        if (header) {
            return;
        }
        if (JsonPosition.isOne(entry)) {
            add(new Row(entries.line(), JsonPosition.cells(entry), false));
            return;
        }
        List<GT2048Cell> written = BoardNotation.cells(entry);
        if (written.contains(GT2048Cell.EMPTY)) {
            writesEmptyCells = true;
            rows.removeIf(Row::blank);
        }
        List<GT2048Cell> cells = writesEmptyCells && written.isEmpty() ? written : withBlankFields(entry, written);
        if (!cells.isEmpty()) {
            add(new Row(entries.line(), cells, written.isEmpty()));
        }
    }

    /** Spreadsheets and drawn tables leave an empty cell blank. */
    private static List<GT2048Cell> withBlankFields(String entry, List<GT2048Cell> written) {
        String[] fields = entry.replaceAll("^ *[|│┃║]|[|│┃║] *$", "").split("[,;\\t|│┃║]", -1);
        if (written.contains(GT2048Cell.EMPTY) || (written.size() == SIZE && fields.length != CELLS)) {
            return written;
        }
        if (fields.length != SIZE && (fields.length != CELLS || written.isEmpty())) {
            return written;
        }
        List<GT2048Cell> cells = new ArrayList<>();
        for (String field : fields) {
            List<GT2048Cell> inField = BoardNotation.cells(field);
            cells.addAll(inField.isEmpty() ? List.of(GT2048Cell.EMPTY) : inField);
        }
        return cells;
    }

    private void add(Row row) throws IOException {
        int count = row.cells().size();
        if (count != SIZE && count != CELLS) {
            throw new IllegalArgumentException(
                    "a row has 4 cells and a position 16, not " + count + "; write 0 for an empty cell");
        }
        if (count == CELLS) {
            rows.removeIf(Row::blank);
        }
        if (!rows.isEmpty() && (count == CELLS || isSetApart(row))) {
            throw unfinished();
        }
        rows.add(row);
    }

    /** True if a wider or narrower gap precedes the fourth row, which then belongs to the next position. */
    private boolean isSetApart(Row row) {
        return rows.size() == SIZE - 1
                && row.line() - rows.get(rows.size() - 1).line()
                        != rows.get(1).line() - rows.get(0).line();
    }

    private IOException unfinished() {
        return new IOException("line %s: the position that starts here has only %s of its 4 rows together"
                .formatted(rows.get(0).line(), rows.size()));
    }
}
