package org.gridarcade.launcher.gt2048;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Slide;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalRating;

/**
 * A position with the solvers' advice, as {@code analyze} prints it.
 *
 * @param forGoal present if the goal is 2048, and then it ranks the moves
 */
record Analysis(GT2048Board board, Advice forPoints, Optional<GoalAdvice> forGoal) {
    private static final JsonFactory JSON = new JsonFactory();

    private List<Direction> bestFirst() {
        return forGoal.map(advice -> advice.ratings().stream().map(GoalRating::direction))
                .orElseGet(() -> forPoints.ratings().stream().map(Rating::direction))
                .toList();
    }

    private Optional<String> best() {
        return bestFirst().stream().findFirst().map(Direction::word);
    }

    private double value(Direction move) {
        return forPoints.rating(move).orElseThrow().value();
    }

    private Optional<GoalRating> goalRating(Direction move) {
        return forGoal.flatMap(advice -> advice.rating(move));
    }

    /** Repeats the board, so that the user sees how it was read. */
    public String text() {
        List<String> lines = new ArrayList<>(BoardNotation.format(board));
        lines.add(best().map(best -> "Best move: " + best).orElse("No move is left."));
        for (Direction move : bestFirst()) {
            String figure = goalRating(move).map(Analysis::chanceInWords).orElseGet(() -> pointsInWords(move));
            lines.add("  %-5s %s".formatted(move.word(), figure));
        }
        lines.add("");
        return String.join(System.lineSeparator(), lines);
    }

    private String pointsInWords(Direction move) {
        long points = Math.round(value(move));
        long behind = Math.round(forPoints.ratings().get(0).value()) - points;
        return String.format(Locale.ROOT, "%,9d points to come", points)
                + (behind == 0 ? "" : String.format(Locale.ROOT, " (%,d fewer)", behind));
    }

    private static String chanceInWords(GoalRating rating) {
        // Rounded down, so that 100% is said only of a certainty.
        String chance = String.format(Locale.ROOT, "%5.1f%% chance of 2048", Math.floor(1000 * rating.chance()) / 10);
        if (rating.winsIn().isPresent()) {
            return chance + ", wins in " + rating.winsIn().getAsInt();
        }
        return rating.loses() ? chance + ", loses" : chance;
    }

    public String json() throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("best", best().orElse(null));
            json.writeObjectFieldStart("moves");
            for (Direction move : bestFirst()) {
                writeMove(move, json);
            }
            json.writeEndObject();
            json.writeEndObject();
        }
        return line.toString();
    }

    private void writeMove(Direction move, JsonGenerator json) throws IOException {
        Slide slide = board.slide(move);
        json.writeObjectFieldStart(move.word());
        json.writeArrayFieldStart("after");
        for (GT2048Cell cell : slide.board().cells()) {
            json.writeNumber(cell.value());
        }
        json.writeEndArray();
        json.writeNumberField("points", slide.points());
        json.writeNumberField("value", BigDecimal.valueOf(Math.round(10 * value(move)), 1));
        Optional<GoalRating> rating = goalRating(move);
        if (rating.isPresent()) {
            writeChance(rating.get(), json);
        }
        json.writeEndObject();
    }

    private static void writeChance(GoalRating rating, JsonGenerator json) throws IOException {
        json.writeNumberField("chance", BigDecimal.valueOf(rating.chance()).setScale(4, RoundingMode.DOWN));
        if (rating.winsIn().isPresent()) {
            json.writeNumberField("winsIn", rating.winsIn().getAsInt());
        }
    }
}
