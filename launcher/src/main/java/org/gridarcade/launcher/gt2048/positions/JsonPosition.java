package org.gridarcade.launcher.gt2048.positions;

import static org.gridarcade.launcher.gt2048.positions.Row.CELLS;
import static org.gridarcade.launcher.gt2048.positions.Row.SIZE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Cell;

/** Finds the board in JSON, such as the {@code gameState} that the original game keeps in the browser. */
final class JsonPosition {
    /** What programs call a board, as a key in JSON or as a column of a table. */
    static final Set<String> BOARD_NAMES = Set.of("board", "grid", "cells", "tiles");

    private JsonPosition() {}

    /** The cells row by row. An object holds a whole position, and a bare array may be only a row. */
    static List<GT2048Cell> cells(JsonNode json) {
        List<Board> boards = boardsIn(json, "").toList();
        if (boards.isEmpty() && json.isArray()) {
            return new Board(json, "").cells();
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

    private static Stream<Board> boardsIn(JsonNode json, String path) {
        return json.isArray()
                ? json.valueStream().flatMap(item -> boardsIn(item, path))
                : json.propertyStream().flatMap(member -> boardsIn(member, path));
    }

    private static Stream<Board> boardsIn(Map.Entry<String, JsonNode> member, String parentPath) {
        String name = member.getKey().toLowerCase(Locale.ROOT);
        String path = parentPath + "." + name;
        return BOARD_NAMES.contains(name)
                        && (member.getValue().isArray() || member.getValue().isTextual())
                ? Stream.of(new Board(member.getValue(), path))
                : boardsIn(member.getValue(), path);
    }

    /** An object's member by its name in any letter case, or a missing node. */
    private static JsonNode member(JsonNode json, String name) {
        return json.propertyStream()
                .filter(member -> member.getKey().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    /** An array of cells or a text of them, and the keys that lead to it, such as {@code .grid.cells}. */
    private record Board(JsonNode array, String path) {
        boolean hasSamePathAs(Board other) {
            return path.equals(other.path);
        }

        List<GT2048Cell> cells() {
            List<JsonNode> slots = flatten(array).toList();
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
            LongStream lengths =
                    array.valueStream().mapToLong(row -> flatten(row).count());
            if (lengths.distinct().count() > 1) {
                throw new IllegalArgumentException("the rows differ in length; each has 4 cells");
            }
        }

        /** The original game lists its tiles by column: known by its keys, or by the positions that the tiles state. */
        private boolean isByColumn(List<JsonNode> slots) {
            List<Integer> tiles = IntStream.range(0, slots.size())
                    .filter(i -> slots.get(i).isObject())
                    .boxed()
                    .toList();
            return !tiles.isEmpty()
                    && (path.endsWith(".grid.cells")
                            || tiles.stream().allMatch(i -> statesPosition(slots.get(i), i / SIZE, i % SIZE)));
        }

        private static boolean statesPosition(JsonNode tile, int x, int y) {
            JsonNode position = member(tile, "position");
            return member(position, "x").asInt(-1) == x && member(position, "y").asInt(-1) == y;
        }

        private static Stream<JsonNode> flatten(JsonNode json) {
            return json.isArray() ? json.valueStream().flatMap(Board::flatten) : Stream.of(json);
        }

        private static Stream<GT2048Cell> cellsOf(JsonNode slot) {
            JsonNode value = slot.isObject() ? member(slot, "value") : slot;
            if (!value.isValueNode()) {
                throw new IllegalArgumentException("a tile that is an object needs a number named value");
            }
            return value.asText().isBlank()
                    ? Stream.of(GT2048Cell.EMPTY)
                    : BoardNotation.cells(value.asText()).stream();
        }
    }
}
