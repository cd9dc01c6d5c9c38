package org.gridarcade.launcher.gt2048.positions;

import static org.gridarcade.launcher.gt2048.positions.Row.CELLS;
import static org.gridarcade.launcher.gt2048.positions.Row.SIZE;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.input.DecodingReader;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;

/** Reads 4 × 4 positions, each on one line or four, as people type them and as programs export them. */
public final class PositionReader {
    private final PieceReader pieces;
    private final TextRows textRows = new TextRows();
    private final List<Row> rows = new ArrayList<>();

    public PositionReader(InputStream in) {
        pieces = new PieceReader(in);
    }

    /**
     * The next position, or empty at the end of the input.
     *
     * @throws IOException with the line and the cause, if the text is no position
     */
    public Optional<GT2048Board> next() throws IOException {
        rows.clear();
        for (Optional<Piece> piece = pieces.next(); piece.isPresent(); piece = pieces.next()) {
            Optional<Row> row = rowOf(piece.get());
            if (row.isPresent()) {
                add(row.get());
            }
            if (cells(rows).size() == CELLS) {
                return Optional.of(GT2048Board.of(cells(rows)));
            }
        }
        if (!rows.stream().allMatch(Row::isBlank)) {
            throw unfinished();
        }
        return Optional.empty();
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
