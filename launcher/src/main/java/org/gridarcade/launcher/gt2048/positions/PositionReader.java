package org.gridarcade.launcher.gt2048.positions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.gridarcade.launcher.gt2048.positions.Row.CELLS;
import static org.gridarcade.launcher.gt2048.positions.Row.SIZE;

import java.io.ByteArrayInputStream;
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
public final class PositionReader {
    public static final String NO_POSITION = "no position found: give 16 cells on one line, or four lines of four";

    /** Sixteen cells and nothing else are one position, wherever their lines were broken. */
    private static final Pattern BARE_CELLS = Pattern.compile("[\\s\\[]*+(?:[\\d._-]++[,;]?[\\s/]*+){16}[\\s\\]]*+");

    private final PieceReader pieces;
    private final TextRows textRows = new TextRows();
    private final Titles titles = new Titles();
    private final List<Row> rows = new ArrayList<>();
    private boolean started;

    public PositionReader(InputStream in) {
        pieces = new PieceReader(in);
    }

    /**
     * Reads text that holds one board to play on. Tables and JSON objects are known only for the standard size.
     *
     * @throws IllegalArgumentException with the cause, if the text is anything else
     */
    public static GT2048Board parse(String text, int size) {
        boolean onlyCells = size != SIZE || BARE_CELLS.matcher(text).matches();
        GT2048Board board = onlyCells ? BoardNotation.parse(text, size) : onlyPosition(text);
        if (board.isEmpty()) {
            throw new IllegalArgumentException("the board needs at least one tile");
        }
        return board;
    }

    private static GT2048Board onlyPosition(String text) {
        PositionReader reader = new PositionReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
        try {
            GT2048Board board = reader.next().orElseThrow(() -> new IllegalArgumentException(NO_POSITION));
            if (reader.next().isPresent()) {
                throw new IllegalArgumentException("there is more than one position; give only one");
            }
            return board;
        } catch (IOException refused) {
            String cause = String.valueOf(refused.getMessage());
            throw new IllegalArgumentException(
                    text.lines().count() > 1 ? cause : cause.replaceFirst("^line 1: ", ""), refused);
        }
    }

    /**
     * The next position, or empty at the end of the input.
     *
     * @throws IOException with the line and the cause, if the text is no position
     */
    public Optional<GT2048Board> next() throws IOException {
        rows.clear();
        for (Optional<Piece> piece = pieces.next(); piece.isPresent(); piece = pieces.next()) {
            Optional<Row> row = rowUnlessTitle(piece.get());
            if (row.isPresent()) {
                checkStart(row.get());
                add(row.get());
            }
            if (cells(rows).size() == CELLS) {
                return Optional.of(GT2048Board.of(cells(rows)));
            }
        }
        if (!rows.stream().allMatch(Row::isBlank)) {
            throw unfinished();
        }
        if (!started) {
            titles.atEndWithoutRow();
        }
        return Optional.empty();
    }

    private Optional<Row> rowUnlessTitle(Piece piece) throws IOException {
        if (!(piece instanceof Piece.Text text)) {
            return rowOf(piece);
        }
        if (titles.contains(text.raw())) {
            return Optional.empty();
        }
        try {
            Optional<Row> row = rowOf(piece);
            if (!started && textRows.isUnderHeader() && !text.withoutComment().isBlank()) {
                titles.atHeader(text.raw());
            }
            return row;
        } catch (IOException noRow) {
            if (started) {
                throw noRow;
            }
            titles.add(text.raw(), textRows.hasHeader(), noRow);
            return Optional.empty();
        }
    }

    /** At the first row with a cell in it, settles what the lines above it were. */
    private void checkStart(Row row) throws IOException {
        if (started || row.isBlank()) {
            return;
        }
        started = true;
        if (titles.atFirstRow() && !rows.isEmpty() && row.cells().size() == SIZE) {
            throw new IOException("line %s: the blank fields may be an empty row or a gap under the title; add a header"
                    .formatted(rows.get(0).line()));
        }
    }

    private static List<GT2048Cell> cells(List<Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream()).toList();
    }

    private Optional<Row> rowOf(Piece piece) throws IOException {
        try {
            if (piece instanceof Piece.Json json) {
                return Optional.of(JsonPosition.cells(json.value()))
                        .filter(cells -> !cells.isEmpty())
                        .map(cells -> new Row(pieces.line(), cells, Row.Kind.CELLS));
            }
            Optional<Row> row = textRows.read(pieces.line(), (Piece.Text) piece);
            if (textRows.writesEmptyCells() || textRows.isUnderHeader()) {
                rows.removeIf(Row::isBlank);
            }
            return row;
        } catch (IllegalArgumentException bad) {
            boolean garbled =
                    piece instanceof Piece.Text text && text.withoutComment().indexOf(DecodingReader.REPLACEMENT) >= 0;
            String cause = garbled ? "the text " + DecodingReader.ENCODING_PROBLEM : bad.getMessage();
            throw new IOException("line " + pieces.line() + ": " + cause, bad);
        }
    }

    private void add(Row row) throws IOException {
        boolean whole = row.cells().size() == CELLS;
        if (whole) {
            rows.removeIf(earlier -> earlier.isBlank() || earlier.kind() == Row.Kind.DASHES_UNDER_HEADER);
        }
        if (!rows.isEmpty() && (whole || isSetApart(row))) {
            throw unfinished();
        }
        rows.add(row);
        if (rows.size() == SIZE && rows.get(0).kind() == Row.Kind.DASHES_UNDER_HEADER) {
            dropUnderline();
        }
    }

    /** The dashes under a header are a row only if the rows below also write a dash for an empty cell. */
    private void dropUnderline() throws IOException {
        List<Row> below = rows.subList(1, SIZE);
        if (below.stream().anyMatch(row -> row.kind() == Row.Kind.CELLS_WITH_DASH)) {
            return;
        }
        if (!cells(below).contains(GT2048Cell.EMPTY)) {
            throw new IOException(
                    "line %s: the dashes may be an empty row or the header's underline; write 0 or --- for each"
                            .formatted(rows.get(0).line()));
        }
        rows.remove(0);
    }

    /** True if a wider or narrower gap precedes the fourth row, which then belongs to the next position. */
    private boolean isSetApart(Row row) {
        if (rows.size() != SIZE - 1) {
            return false;
        }
        int gap = row.line() - rows.get(2).line();
        return gap != rows.get(2).line() - rows.get(1).line()
                && gap != rows.get(1).line() - rows.get(0).line();
    }

    private IOException unfinished() {
        return new IOException("line %s: the position that starts here has only %s of its 4 rows together"
                .formatted(rows.get(0).line(), rows.size()));
    }
}
