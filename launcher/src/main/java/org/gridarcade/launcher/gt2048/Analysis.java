package org.gridarcade.launcher.gt2048;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridarcade.gt2048.coach.Assessment;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.Phrases;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Slide;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Rating;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalRating;

/**
 * A position with the solvers' advice, as {@code analyze} prints it.
 *
 * @param forGoal present if the goal is a tile, and then it ranks the moves
 */
record Analysis(GT2048Board board, Advice forPoints, Optional<GoalAdvice> forGoal) {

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

    private String reason(GoalAdvice advice) {
        if (!board.hasMove()) {
            return "No move is left.";
        }
        return board.largestTile() >= advice.goal()
                ? "This board has reached " + advice.goal() + " already."
                : Hint.of(Assessment.of(board, advice)).words();
    }

    /** Repeats the board, so that the user sees how it was read. */
    String text() {
        List<String> lines = new ArrayList<>(BoardNotation.format(board));
        lines.add(best().map(best -> "Best move: " + best).orElse("No move is left."));
        forGoal.filter(advice -> board.hasMove()).map(this::reason).ifPresent(lines::add);
        for (Direction move : bestFirst()) {
            String figure = goalRating(move).map(this::chanceInWords).orElseGet(() -> pointsInWords(move));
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

    private String chanceInWords(GoalRating rating) {
        // Rounded down, so that 100% is said only of a certainty. Nor is 0% said of a slim chance.
        double percent = Math.floor(1000 * rating.chance()) / 10;
        String figure = percent == 0 && rating.chance() > 0
                ? Phrases.chance(rating.chance())
                : String.format(Locale.ROOT, "%.1f%%", percent);
        String chance =
                "%6s chance of %s".formatted(figure, forGoal.orElseThrow().goal());
        if (rating.winsIn().isPresent()) {
            return chance + ", wins in " + rating.winsIn().getAsInt();
        }
        return rating.loses() ? chance + ", loses" : chance;
    }

    String json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("best", best().orElse(null));
        ObjectNode moves = json.putObject("moves");
        bestFirst().forEach(move -> describe(move, moves.putObject(move.word())));
        forGoal.ifPresent(advice -> json.put("reason", reason(advice)));
        return json.toString();
    }

    private void describe(Direction move, ObjectNode json) {
        Slide slide = board.slide(move);
        ArrayNode after = json.putArray("after");
        slide.board().cells().forEach(cell -> after.add(cell.value()));
        json.put("points", slide.points()).put("value", BigDecimal.valueOf(Math.round(10 * value(move)), 1));
        goalRating(move).ifPresent(rating -> {
            json.put("chance", BigDecimal.valueOf(rating.chance()).setScale(4, RoundingMode.DOWN));
            rating.winsIn().ifPresent(moves -> json.put("winsIn", moves));
        });
    }
}
