package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.rules.GT2048Board;

/** Chooses the reason for a position's best move: what is proved, else what sets it apart from its closest rival. */
record Reasons(Assessment assessment) {
    /** The rivals are other possible moves, best first. */
    Reason against(List<Outlook> rivals) {
        Outlook best = assessment.best();
        if (rivals.isEmpty()) {
            return proved().orElseGet(() -> Reason.of(Lesson.LOOK_AHEAD, "no other move changes the board"));
        }
        // A move that breaks a habit has to answer the move that keeps it, however the others rank.
        for (Outlook rival : rivals) {
            Optional<String> broken = best.loses() ? Optional.empty() : habitBroken(contrast(rival));
            if (broken.isPresent()) {
                Reason reason = proved().or(() -> against(rival)).orElseGet(() -> byFigures(rival));
                boolean justified = reason.lesson().isPresent() || best.showsMoreThan(rival);
                return justified ? new Reason(reason.clause(), reason.lesson(), broken) : reason;
            }
        }
        return proved().or(() -> rivals.stream()
                        .flatMap(rival -> against(rival).stream())
                        .findFirst())
                .orElseGet(() -> byFigures(rivals.get(0)));
    }

    private Optional<Reason> proved() {
        Outlook best = assessment.best();
        if (best.winsIn().isEmpty()) {
            return Optional.empty();
        }
        int goal = assessment.goal().orElseThrow();
        int moves = best.winsIn().getAsInt();
        return Optional.of(
                switch (moves) {
                    case 1 -> Reason.of(Lesson.PAIRS, "it makes %s now".formatted(goal));
                    case 2 ->
                        Reason.of(
                                Lesson.LOOK_AHEAD, "you can make %s on the next move, whatever comes".formatted(goal));
                    default ->
                        Reason.of(
                                Lesson.LOOK_AHEAD,
                                "you can make %s within %s moves, whatever comes".formatted(goal, moves));
                });
    }

    private Optional<Reason> against(Outlook rival) {
        if (rival.loses() && !assessment.best().loses()) {
            return Optional.of(Reason.of(
                    Lesson.LOOK_AHEAD,
                    "after %s you would soon be stuck, whatever comes"
                            .formatted(rival.direction().word())));
        }
        return contrast(rival).find();
    }

    private static Optional<String> habitBroken(Contrast contrast) {
        GT2048Board board = contrast.chosen().before();
        int largest = board.largestTile();
        if (largest < Contrast.LARGE_TILE) {
            return Optional.empty();
        }
        if (!contrast.chosen().holdsCorner() && contrast.other().holdsCorner()) {
            return Afterstate.cornersHeld(board).isEmpty()
                    ? missedCorner(contrast.chosen(), contrast.other())
                    : Optional.of("the %s leaves its corner".formatted(largest));
        }
        int pulled = contrast.pulledOffRow(contrast.chosen());
        boolean rivalKeepsRow = contrast.other().holdsCorner() && contrast.pulledOffRow(contrast.other()) == 0;
        return pulled > 0 && rivalKeepsRow
                ? Optional.of(
                        "the %s leaves the %s".formatted(pulled, contrast.home().name()))
                : Optional.empty();
    }

    /** Empty if the chosen move makes a larger tile than the rival puts in the corner, which is then moot. */
    private static Optional<String> missedCorner(Afterstate chosen, Afterstate rival) {
        if (rival.madeInCorner() > 0) {
            return Optional.of("%s would make a new %s in the corner".formatted(rival.word(), rival.madeInCorner()));
        }
        int largest = rival.before().largestTile();
        return chosen.board().largestTile() > largest
                ? Optional.empty()
                : Optional.of("%s would put the %s in a corner".formatted(rival.word(), largest));
    }

    /** For when the search sees further than any fact on the board. */
    private Reason byFigures(Outlook rival) {
        String clause = assessment.best().showsMoreThan(rival)
                ? "it does better than " + rival.direction().word() + " in the long run"
                : "no other move is clearly better";
        return new Reason(clause, Optional.empty(), Optional.empty());
    }

    private Contrast contrast(Outlook rival) {
        GT2048Board board = assessment.board();
        return new Contrast(
                HomeRow.of(board),
                new Afterstate(board, assessment.best().direction()),
                new Afterstate(board, rival.direction()));
    }
}
