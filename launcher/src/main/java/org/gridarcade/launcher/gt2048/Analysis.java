package org.gridarcade.launcher.gt2048;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Slide;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;

/** A position with the solver's advice, as {@code analyze} prints it. */
record Analysis(GT2048Board board, Advice advice) {
    private static final JsonFactory JSON = new JsonFactory();

    /** Repeats the board, so that the user sees how it was read. */
    public String text() {
        List<String> lines = new ArrayList<>(BoardNotation.format(board));
        lines.add(advice.best().map(best -> "Best move: " + best.word()).orElse("No move is left."));
        for (Rating rating : advice.ratings()) {
            long behind = Math.round(advice.ratings().get(0).value()) - Math.round(rating.value());
            lines.add(String.format(
                    Locale.ROOT,
                    "  %-5s %,9d points to come%s",
                    rating.direction().word(),
                    Math.round(rating.value()),
                    behind == 0 ? "" : String.format(Locale.ROOT, " (%,d fewer)", behind)));
        }
        lines.add("");
        return String.join(System.lineSeparator(), lines);
    }

    public String json() throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("best", advice.best().map(Direction::word).orElse(null));
            json.writeObjectFieldStart("moves");
            for (Rating rating : advice.ratings()) {
                writeMove(rating, json);
            }
            json.writeEndObject();
            json.writeEndObject();
        }
        return line.toString();
    }

    private void writeMove(Rating rating, JsonGenerator json) throws IOException {
        Slide slide = board.slide(rating.direction());
        json.writeObjectFieldStart(rating.direction().word());
        json.writeArrayFieldStart("after");
        for (GT2048Cell cell : slide.board().cells()) {
            json.writeNumber(cell.value());
        }
        json.writeEndArray();
        json.writeNumberField("points", slide.points());
        json.writeNumberField("value", BigDecimal.valueOf(Math.round(10 * rating.value()), 1));
        json.writeEndObject();
    }
}
