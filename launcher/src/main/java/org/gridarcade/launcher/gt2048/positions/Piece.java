package org.gridarcade.launcher.gt2048.positions;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;

/** One piece of the input: a line of text, or a JSON value of any number of lines. */
sealed interface Piece {
    record Json(JsonNode value) implements Piece {}

    record Text(String raw) implements Piece {
        /** Spreadsheets write a failed cell as #REF!, #N/A or ####, with other capitals in other languages. */
        private static final String FAILED_CELL = String.join(
                "|",
                "[¡¿]?[\\p{Lu}/0]++[!?]",
                "\\p{Lu}/\\p{Lu}",
                "NV\\b",
                "\\p{Lu}++[,;\\t][\\d,;\\t]",
                "(?<=[,;]#)(?:\\p{Lu}++|#++)\\s*+(?:[,;]|$)");

        /** A failed cell stands among other cells, and not among words. */
        private static final Pattern COMMENT = Pattern.compile(
                "^ *//.*\\p{L}.*|^ *#[^\\d,;\\t\\n]*$|(?<!#)#(?!(?:" + FAILED_CELL + ")(?!.* \\p{Ll})).*",
                Pattern.MULTILINE);

        String withoutComment() {
            return COMMENT.matcher(raw).replaceAll("");
        }
    }
}
