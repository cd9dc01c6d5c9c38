package org.gridarcade.gt2048.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.FixedAdviser;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainCoachTest {
    private static final String WHOLE_GAME = "w\na\ns\nd\n".repeat(100);

    @Test
    void undoTakesBackTheRealMoveAndTheSameTileComesAgain() {
        String transcript = play(4, "up\nundo\nundo\nleft\nundo\nleft\n");
        String left = "Move 1: sum 8, points 0\n   2    .    .    .\n   4    .    2    .\n";

        assertThat(transcript)
                .containsSubsequence("Move 1 undone: sum 6", "now practice", "no move to undo", left, "undone", left);
        assertThat(transcript).containsOnlyOnce("now practice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint\n", "left\nundo\n"})
    void aGameWithHelpLeavesTheScoresAlone(String help) {
        assertThat(play(4, help + WHOLE_GAME + "scores\n")).contains("(practice, not recorded)", "\nAda  0\n");
    }

    @Test
    void aRefusedUndoAndAReviewAreNotPractice() {
        assertThat(play(4, "undo\n" + WHOLE_GAME + "review\nscores\n"))
                .contains("mistakes in 132 moves.", "\nAda  286\n")
                .doesNotContain("now practice", "not recorded");
    }

    @Test
    void undoAfterTheEndKeepsTheScoreThatWasEarned() {
        assertThat(play(4, WHOLE_GAME + "undo\nquit\nscores\n")).contains("now practice", "\nAda  286\n");
    }

    @Test
    void anAbandonedGameCanBeReviewedButNotUndone() {
        assertThat(play(4, "up\nquit\nundo\nreview\n")).contains("no move to undo", """
                On the way to 2048: 1 mistake in 1 move.
                Chance of 2048 for a good player who sometimes slips, at its lowest:
                  move 1: 30%

                Move 1: you played up (30%); the coach would play left (90%).
                   .    2    .    .
                   4    .    .    .
                """);
    }

    @Test
    void aReviewGivesAtMostThreeLessonsAndEndsWithOneHabit() {
        String review = play(4, WHOLE_GAME + "review\n").split("Reviewing", -1)[1];

        assertThat(review.lines().filter(line -> line.startsWith("Move "))).hasSizeBetween(1, 3);
        assertThat(review)
                .containsSubsequence(
                        "you played", " was better", "Habit: ", "Type \"from ", "The habit that would have");
    }

    @Test
    void everyLessonCanStillBePractisedAfterAnother() {
        String direct = play(4, WHOLE_GAME + "from 100\n");
        String board = direct.substring(direct.lastIndexOf("Game for Ada"));

        assertThat(play(4, WHOLE_GAME + "review\nfrom 5\nw\na\nquit\nfrom 100\n"))
                .endsWith(board);
    }

    @Test
    void aHintRatesAllFourMoves() {
        assertThat(play(4, "hint\n")).contains("""
                Hint: Play left: it does better than down in the long run.
                  move   chance of 2048
                  left   90%
                  down   80%
                  right  60%
                  up     30%
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint\n", "w\na\nquit\nreview\n"})
    void otherSizesSayThatTheCoachIsNotAvailable(String input) {
        assertThat(play(5, input)).contains("The coach is not available on this size");
    }

    @Test
    void aSolverThatCannotLoadCostsNoScores() {
        Adviser broken = FixedAdviser.failing(() -> {
            throw new UncheckedIOException("the solver needs more memory", new IOException());
        });

        assertThat(play(4, WHOLE_GAME + "review\nscores\n", broken))
                .contains("Sorry, the solver needs more memory.", "\nAda  286\n");
    }

    private static String play(int size, String input) {
        return play(size, input, new FixedAdviser());
    }

    private static String play(int size, String input, Adviser adviser) {
        Options options =
                new Options(Optional.of(new Username("Ada")), Optional.of(new Seed(1)), size, Optional.empty());
        StringWriter out = new StringWriter();
        new GT2048(options, new StringReader(input), new PlainMode(new PrintWriter(out), adviser)).startGame();
        return out.toString().replace(System.lineSeparator(), "\n");
    }
}
