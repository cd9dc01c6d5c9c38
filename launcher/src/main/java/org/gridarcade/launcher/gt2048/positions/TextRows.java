package org.gridarcade.launcher.gt2048.positions;

import static org.gridarcade.launcher.gt2048.positions.Row.CELLS;
import static org.gridarcade.launcher.gt2048.positions.Row.SIZE;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.jspecify.annotations.Nullable;

/** Turns lines of text into rows, and remembers what earlier lines have shown of the table. */
final class TextRows {
    /** The top, bottom or rule of a drawn table, a spreadsheet's note of its separator, or a Markdown fence. */
    private static final Pattern DECORATION =
            Pattern.compile("(?=.*(--|==|:-|-:|[─━═]))[-=+|:,;\"\\s\\u2500-\\u257F]*|sep=.|```\\w*");

    private static final Pattern ONLY_DASHES = Pattern.compile("(?=.*-)[-+|,;\"\\s]*");
    private static final Pattern ONLY_DELIMITERS = Pattern.compile("[|,;\"\\s]*");
    private static final Pattern TITLE = Pattern.compile("\\W*\\p{L}{2,}:? .*\\p{L}{2}.*");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("^(\\d+),00?$");

    private @Nullable Header header;
    private boolean beforeFirstRow = true;
    private boolean underHeader;
    private boolean writesEmptyCells;

    /** Once the text has written out an empty cell, a line like ",,," is a gap between positions and not a row. */
    boolean writesEmptyCells() {
        return writesEmptyCells;
    }

    /** Empty if the line holds no cells. */
    Optional<Row> read(int line, Piece.Text piece) throws IOException {
        String text = piece.withoutComment();
        if ((text.isBlank() && !text.contains("\t")) || takeHeader(text)) {
            return Optional.empty();
        }
        boolean dashesUnderHeader = underHeader && ONLY_DASHES.matcher(text).matches();
        underHeader = false;
        if (DECORATION.matcher(text).matches()) {
            return Optional.empty();
        }
        if (dashesUnderHeader) {
            return emptyRowOrUnderline(line, text);
        }
        boolean blank = ONLY_DELIMITERS.matcher(text).matches();
        List<GT2048Cell> cells = cells(piece, blank);
        if (cells.isEmpty() || (writesEmptyCells && blank)) {
            return Optional.empty();
        }
        Row.Kind kind = blank ? Row.Kind.BLANK : text.contains("-") ? Row.Kind.CELLS_WITH_DASH : Row.Kind.CELLS;
        if (blank && cells.size() != SIZE) {
            return Optional.empty();
        }
        Row row = new Row(line, cells, kind);
        beforeFirstRow &= blank;
        return Optional.of(row);
    }

    /** A header comes before the first row, and again where files were joined. */
    private boolean takeHeader(String text) throws IOException {
        if (!beforeFirstRow && header == null) {
            return false;
        }
        Optional<Header> found = Header.parse(text).filter(parsed -> beforeFirstRow || parsed.equals(header));
        if (found.isPresent()) {
            header = found.get();
            underHeader = true;
        }
        return found.isPresent();
    }

    /** Only four dashes may be cells: no position is empty, and Markdown always underlines its header. */
    private static Optional<Row> emptyRowOrUnderline(int line, String dashes) {
        boolean mayBeRow = dashes.chars().filter(c -> c == '-').count() == SIZE && !dashes.matches(".*[|+].*");
        return mayBeRow
                ? Optional.of(new Row(line, BoardNotation.cells(dashes), Row.Kind.DASHES_UNDER_HEADER))
                : Optional.empty();
    }

    boolean hasHeader() {
        return header != null;
    }

    boolean isUnderHeader() {
        return underHeader;
    }

    private List<GT2048Cell> cells(Piece.Text piece, boolean blank) throws IOException {
        String text = piece.withoutComment();
        List<String> fields = Delimiter.of(text).split(text);
        if (header != null && (!blank || fields.size() == header.names().size())) {
            Optional<List<String>> named = header.cellFields(piece);
            if (named.isPresent()) {
                return blank && named.get().size() == 1 ? List.of() : cellsOfFields(named.get());
            }
        }
        if (fields.stream().anyMatch(DECIMAL_COMMA.asPredicate()) && Row.isRowOrPosition(fields.size())) {
            return cellsOfFields(fields);
        }
        List<GT2048Cell> written = written(text, fields.size());
        boolean complete = written.contains(GT2048Cell.EMPTY) || (written.size() == SIZE && fields.size() != CELLS);
        return complete || written.size() == CELLS || !Row.isRowOrPosition(fields.size())
                ? written
                : cellsOfFields(fields);
    }

    /** Spreadsheets and drawn tables leave an empty cell blank. */
    private List<GT2048Cell> cellsOfFields(List<String> fields) {
        if (fields.contains("") && fields.contains("0")) {
            throw new IllegalArgumentException("a field is blank, though the line writes 0 for its other empty cells");
        }
        return fields.stream()
                .map(field -> written(DECIMAL_COMMA.matcher(field).replaceAll("$1"), fields.size()))
                .flatMap(cells -> (cells.isEmpty() ? List.of(GT2048Cell.EMPTY) : cells).stream())
                .toList();
    }

    private List<GT2048Cell> written(String text, int columns) {
        try {
            List<GT2048Cell> cells = BoardNotation.cells(text);
            writesEmptyCells |= cells.contains(GT2048Cell.EMPTY);
            return cells;
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException(bad.getMessage() + likelyCause(text, columns), bad);
        }
    }

    private String likelyCause(String text, int columns) {
        if (columns > CELLS || (columns == SIZE + 1 && Delimiter.of(text) != Delimiter.SPACE)) {
            return "; the line has " + columns + " columns, and an extra one needs a header that names it";
        }
        return beforeFirstRow && TITLE.matcher(text).matches() ? "; a title or a note starts with #" : "";
    }
}
