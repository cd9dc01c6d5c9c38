package org.gridarcade.launcher.gt2048;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;

/** Finds the board in a JSON object, such as the {@code gameState} that the original game keeps in the browser. */
final class JsonPosition {
    private static final int SIZE = GT2048Board.STANDARD_SIZE;
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern OBJECT = Pattern.compile("\\s*\\{\\s*\"[^\"]*\"\\s*:");
    private static final Set<String> BOARD_KEYS = Set.of("board", "grid", "cells", "tiles");

    private JsonPosition() {}

    static boolean isOne(String text) {
        return OBJECT.matcher(text).lookingAt();
    }

    /** The 16 cells, row by row. */
    static List<GT2048Cell> cells(String text) throws IOException {
        try (JsonParser json = JSON.createParser(text)) {
            while (json.nextToken() != null) {
                if (json.isExpectedStartArrayToken() && BOARD_KEYS.contains(String.valueOf(json.currentName()))) {
                    return readArray(json);
                }
            }
            throw new IllegalArgumentException("the JSON has no array named board, grid, cells or tiles");
        } catch (JsonProcessingException broken) {
            throw new IllegalArgumentException("the JSON is broken or cut short", broken);
        }
    }

    private static List<GT2048Cell> readArray(JsonParser json) throws IOException {
        List<GT2048Cell> cells = new ArrayList<>();
        // The original game alone saves tiles as objects, and it lists them column by column.
        boolean byColumn = false;
        for (int depth = 1; depth > 0; ) {
            JsonToken token = json.nextToken();
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            byColumn |= token == JsonToken.START_OBJECT;
            if (token.isScalarValue() && (json.getParsingContext().inArray() || "value".equals(json.currentName()))) {
                cells.addAll(BoardNotation.cells(json.getText()));
            }
        }
        if (cells.size() != SIZE * SIZE) {
            throw new IllegalArgumentException("a position has 16 cells, not " + cells.size());
        }
        return byColumn
                ? IntStream.range(0, cells.size())
                        .mapToObj(i -> cells.get(i % SIZE * SIZE + i / SIZE))
                        .toList()
                : cells;
    }
}
