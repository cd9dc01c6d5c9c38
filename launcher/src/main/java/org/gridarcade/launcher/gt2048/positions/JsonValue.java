package org.gridarcade.launcher.gt2048.positions;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Parsed JSON as a tree, which Jackson's streaming parser does not build. */
sealed interface JsonValue {
    record Scalar(String text) implements JsonValue {}

    record Array(List<JsonValue> items) implements JsonValue {}

    /** An object, with its names in lower case and in the order written. */
    record Members(Map<String, JsonValue> byName) implements JsonValue {}

    /** Reads the value that starts at the parser's current token, and nothing after it. */
    static JsonValue read(JsonParser json) throws IOException {
        if (json.hasToken(JsonToken.START_ARRAY)) {
            List<JsonValue> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(json));
            }
            return new Array(items);
        }
        if (json.hasToken(JsonToken.START_OBJECT)) {
            Map<String, JsonValue> byName = new LinkedHashMap<>();
            while (json.nextToken() != JsonToken.END_OBJECT) {
                String name = json.currentName().toLowerCase(Locale.ROOT);
                json.nextToken();
                byName.put(name, read(json));
            }
            return new Members(byName);
        }
        return new Scalar(json.getText());
    }

    default Optional<JsonValue> member(String name) {
        return this instanceof Members members
                ? Optional.ofNullable(members.byName().get(name))
                : Optional.empty();
    }
}
