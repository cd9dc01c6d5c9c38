package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.util.List;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Turn;

/** Hints and reviews in plain mode's whole lines. */
final class PlainCoach {
    private static final int MOVES_PER_PROGRESS_LINE = 500;

    private final Adviser adviser;
    private final PrintWriter out;

    PlainCoach(Adviser adviser, PrintWriter out) {
        this.adviser = adviser;
        this.out = out;
    }

    void hint(GT2048Board board) {
        Hint hint = Hint.of(board, adviser);
        out.printf("Hint: %s%n", hint.words());
        out.printf("  %-6s %s%n", "move", hint.measure());
        hint.choices()
                .forEach(choice -> out.printf("  %-6s %s%n", choice.direction().word(), choice.figure()));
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
        out.printf(
                "You chose the best move in %s of %s (%s%%).%n",
                review.bestMoves(), review.moves(), review.percentBest());
        for (Review.Mistake mistake : review.mistakes()) {
            out.printf(
                    "%nAt move %s you played %s; %s was better by about %s points.%n",
                    mistake.moveNumber(),
                    mistake.turn().direction().word(),
                    mistake.better().word(),
                    mistake.cost());
            BoardNotation.format(mistake.turn().before().board()).forEach(out::println);
        }
    }
}
