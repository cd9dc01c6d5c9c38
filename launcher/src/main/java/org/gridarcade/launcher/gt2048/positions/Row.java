package org.gridarcade.launcher.gt2048.positions;

import java.util.List;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;

/** The cells of one piece: a row of the board, or all four rows at once. */
record Row(int line, List<GT2048Cell> cells, Kind kind) {
    static final int SIZE = GT2048Board.STANDARD_SIZE;
    static final int CELLS = SIZE * SIZE;

    enum Kind {
        CELLS,
        /** Only delimiters: an empty row, or a gap between positions. */
        BLANK,
        /** Only dashes, straight under the header: an empty row, or the header's underline. */
        DASHES_UNDER_HEADER,
        /** Has a dash for an empty cell. */
        CELLS_WITH_DASH
    }

    Row {
        if (!isRowOrPosition(cells.size())) {
            throw new IllegalArgumentException("a row has 4 cells and a position 16, not %s; %s"
                    .formatted(
                            cells.size(),
                            cells.size() == SIZE + 1 || cells.size() > CELLS
                                    ? "an extra column needs a header that names it"
                                    : "write 0 for an empty cell"));
        }
    }

    static boolean isRowOrPosition(int cellCount) {
        return cellCount == SIZE || cellCount == CELLS;
    }

    boolean isBlank() {
        return kind == Kind.BLANK;
    }
}
