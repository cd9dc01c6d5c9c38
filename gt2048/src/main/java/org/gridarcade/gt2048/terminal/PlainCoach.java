package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.util.List;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.Outlook;
import org.gridarcade.gt2048.coach.Phrases;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.coach.ReviewedMove;
import org.gridarcade.gt2048.coach.Stage;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Turn;

/** Hints and reviews in plain mode's whole lines. */
final class PlainCoach {
    private static final int MOVES_PER_PROGRESS_LINE = 500;
    private static final int STRETCHES = 8;

    private final Adviser adviser;
    private final PrintWriter out;

    PlainCoach(Adviser adviser, PrintWriter out) {
        this.adviser = adviser;
        this.out = out;
    }

    /** Prints the hint, and returns the move that it recommends. */
    Direction hint(GT2048Board board) {
        Hint hint = Hint.of(board, adviser);
        out.printf("Hint: %s%n", hint.words());
        out.printf("  %-6s %s%n", "move", hint.measure());
        hint.choices()
                .forEach(choice -> out.printf("  %-6s %s%n", choice.direction().word(), choice.figure()));
        if (hint.isFarGoal()) {
            out.println("These are the chances if one move in 20 is a slip. Careful play does better.");
        }
        if (hint.isCloseCall()) {
            out.println("A gap this small in the chances matters less than keeping your tiles tidy.");
        }
        return hint.best();
    }

    void review(List<Turn> turns) {
        if (turns.isEmpty()) {
            return;
        }
        out.println("Reviewing your moves...");
        out.flush();
        Review review = Review.of(turns, adviser, done -> {
            if (done % MOVES_PER_PROGRESS_LINE == 0) {
                out.printf("Reviewed %s of %s.%n", done, turns.size()).flush();
            }
        });
        review.stages().forEach(this::stage);
    }

    private void stage(Stage stage) {
        out.printf("%n%s: %s.%n", stage.title(), stage.summary());
        graph(stage);
        stage.lessons().forEach(this::lesson);
        out.println();
        out.println(stage.conclusion());
    }

    /** The graph, in words. */
    private void graph(Stage stage) {
        out.println(stage.measure() + (stage.goal().isPresent() ? " for a good player who sometimes slips" : "")
                + ", at its lowest:");
        for (List<ReviewedMove> stretch : stage.stretches(STRETCHES)) {
            int first = stretch.get(0).number();
            int last = stretch.get(stretch.size() - 1).number();
            String moves = first == last ? "move " + first : "moves " + first + " to " + last;
            out.printf("  %s: %s%n", moves, Phrases.chance(Stage.lowestChance(stretch)));
        }
    }

    private void lesson(ReviewedMove move) {
        out.printf(
                "%nMove %s: you played %s; the coach would play %s.%n",
                move.number(), words(move.played()), words(move.best()));
        BoardNotation.format(move.turn().before().board()).forEach(out::println);
        out.println(move.why());
        out.println("Habit: " + move.lesson().habit());
        out.printf("Type \"from %s\" to play on from this board, as practice.%n", move.number());
    }

    private static String words(Outlook outlook) {
        return outlook.direction().word() + " (" + outlook.figure() + ")";
    }
}
