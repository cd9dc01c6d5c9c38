package org.gridarcade.launcher.gt2048.positions;

import static org.gridarcade.launcher.gt2048.positions.Row.CELLS;
import static org.gridarcade.launcher.gt2048.positions.Row.SIZE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.launcher.gt2048.positions.JsonValue.Array;
import org.gridarcade.launcher.gt2048.positions.JsonValue.Members;
import org.gridarcade.launcher.gt2048.positions.JsonValue.Scalar;

/** Finds the board in JSON, such as the {@code gameState} that the original game keeps in the browser. */
final class JsonPosition {
    /** What programs call a board, as a key in JSON or as a column of a table. */
    static final Set<String> BOARD_NAMES = Set.of("board", "grid", "cells", "tiles");

    private JsonPosition() {}

    /** The cells row by row. An object holds a whole position, and a bare array may be only a row. */
    static List<GT2048Cell> cells(JsonValue json) {
        List<Board> boards = boardsIn(json, "").toList();
        if (boards.isEmpty() && json instanceof Array array) {
            return new Board(array, "").cells();
        }
        if (boards.isEmpty()) {
            throw new IllegalArgumentException("the JSON has no array named board, grid, cells or tiles");
        }
        if (boards.stream().filter(boards.get(0)::hasSamePathAs).count() > 1) {
            throw new IllegalArgumentException("the JSON is a list of positions; give each a line of its own");
        }
        List<GT2048Cell> cells = boards.get(0).cells();
        if (cells.size() != CELLS) {
            throw new IllegalArgumentException("a position has 16 cells, not " + cells.size());
        }
        return cells;
    }

    private static Stream<Board> boardsIn(JsonValue json, String path) {
        if (json instanceof Array array) {
            return array.items().stream().flatMap(item -> boardsIn(item, path));
        }
        return json instanceof Members members
                ? members.byName().entrySet().stream().flatMap(member -> boardsIn(member, path))
                : Stream.empty();
    }

    private static Stream<Board> boardsIn(Map.Entry<String, JsonValue> member, String parentPath) {
        String path = parentPath + "." + member.getKey();
        return BOARD_NAMES.contains(member.getKey()) && member.getValue() instanceof Array array
                ? Stream.of(new Board(array, path))
                : boardsIn(member.getValue(), path);
    }

    /** An array of cells, and the keys that lead to it, such as {@code .grid.cells}. */
    private record Board(Array array, String path) {
        boolean hasSamePathAs(Board other) {
            return path.equals(other.path);
        }

        List<GT2048Cell> cells() {
            List<JsonValue> slots = flatten(array).toList();
            List<GT2048Cell> cells = slots.stream().flatMap(Board::cellsOf).toList();
            if (cells.size() != CELLS) {
                return cells;
            }
            checkRowsAreEven();
            return isByColumn(slots)
                    ? IntStream.range(0, CELLS)
                            .mapToObj(i -> cells.get(i % SIZE * SIZE + i / SIZE))
                            .toList()
                    : cells;
        }

        private void checkRowsAreEven() {
            if (array.items().stream()
                            .map(row -> flatten(row).count())
                            .distinct()
                            .count()
                    > 1) {
                throw new IllegalArgumentException("the rows differ in length; each has 4 cells");
            }
        }

        /** The original game lists its tiles by column: known by its keys, or by the positions that the tiles state. */
        private boolean isByColumn(List<JsonValue> slots) {
            List<Integer> tiles = IntStream.range(0, slots.size())
                    .filter(i -> slots.get(i) instanceof Members)
                    .boxed()
                    .toList();
            return !tiles.isEmpty()
                    && (path.endsWith(".grid.cells")
                            || tiles.stream().allMatch(i -> statesPosition(slots.get(i), i / SIZE, i % SIZE)));
        }

        private static boolean statesPosition(JsonValue tile, int x, int y) {
            Members position = new Members(Map.of("x", new Scalar("" + x), "y", new Scalar("" + y)));
            return tile.member("position").equals(Optional.of(position));
        }

        private static Stream<JsonValue> flatten(JsonValue json) {
            return json instanceof Array nested ? nested.items().stream().flatMap(Board::flatten) : Stream.of(json);
        }

        private static Stream<GT2048Cell> cellsOf(JsonValue slot) {
            if (slot.member("value").orElse(slot) instanceof Scalar value) {
                return value.text().isBlank()
                        ? Stream.of(GT2048Cell.EMPTY)
                        : BoardNotation.cells(value.text()).stream();
            }
            throw new IllegalArgumentException("a tile that is an object needs a number named value");
        }
    }
}
