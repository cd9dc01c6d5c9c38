package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.Phrases;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.coach.ReviewedMove;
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
        out.println(review.summary() + ".");
        if (review.moves().get(0).isForGoal()) {
            chances(review);
        }
        Optional<ReviewedMove> turningPoint = review.turningPoint();
        List<ReviewedMove> keyMoves = review.keyMoves();
        keyMoves.forEach(move -> describe(move, turningPoint.equals(Optional.of(move))));
        turningPoint
                .or(() -> keyMoves.stream().findFirst())
                .ifPresent(move ->
                        out.printf("%nType \"from %s\" to play on from that move, as practice.%n", move.number()));
    }

    /** The graph, in words. */
    private void chances(Review review) {
        out.println("Your chance of making 2048, at its lowest:");
        for (List<ReviewedMove> stretch : review.stretches(STRETCHES)) {
            int first = stretch.get(0).number();
            int last = stretch.get(stretch.size() - 1).number();
            String moves = first == last ? "move " + first : "moves " + first + " to " + last;
            out.printf("  %s: %s%n", moves, Phrases.percent(Review.lowestChance(stretch)));
        }
    }

    private void describe(ReviewedMove move, boolean turningPoint) {
        out.printf(
                "%n%s %s: you played %s%s.%n",
                turningPoint ? "The turning point was move" : "Move",
                move.number(),
                words(move.played()),
                move.isMistake() ? "; better was " + words(move.best()) : ", and the new tile was unlucky");
        BoardNotation.format(move.turn().before().board()).forEach(out::println);
    }

    private static String words(ReviewedMove.Outlook outlook) {
        return outlook.direction().word() + " (" + outlook.figure() + ")";
    }
}
