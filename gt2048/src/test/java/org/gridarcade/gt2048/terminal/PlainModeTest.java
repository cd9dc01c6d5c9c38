package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.gt2048.terminal.Transcript.boardsIn;
import static org.gridarcade.gt2048.terminal.Transcript.play;
import static org.gridarcade.gt2048.terminal.Transcript.practise;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import org.gridarcade.gt2048.session.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainModeTest {
    private static final String EMPTY_ROWS = " .".repeat(12);

    @Test
    void aGameIsWholeLinesOfPlainText() {
        assertThat(play("Ada\nleft\nquit\nscores\nquit\nplay\n")).isEqualTo("""
                GT 2048: merge equal tiles until you make 2048. Press Enter after each command.
                What is your username?

                New game for Ada, seed 1.
                   .    2    .    .
                   4    .    .    .
                   .    .    .    .
                   .    .    .    .
                Type up, down, left or right (or w, s, a, d), help or quit.

                Move 1: sum 8, points 0
                   2    .    .    .
                   4    .    2    .
                   .    .    .    .
                   .    .    .    .
                Game abandoned.
                To open this game at move 1, run: arcade 2048 --game "CODE"
                Game code: 100L401111400V04gWDvL
                Type play, play NAME, race NAME, review, scores, help or quit.
                Ada  0
                Type play, play NAME, race NAME, review, scores, help or quit.
                """);
    }

    @Test
    void theGameMadeWithNoArgumentsPlaysOnStandardInputAndOutput() {
        InputStream in = System.in;
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try {
            System.setIn(new ByteArrayInputStream("Zoë\nw\na\ns\nd\n".getBytes(UTF_8)));
            System.setOut(new PrintStream(printed));
            new GT2048().startGame();
        } finally {
            System.setIn(in);
            System.setOut(out);
        }

        assertThat(printed.toString(UTF_8)).contains("New game for Zoë", "Move 2:");
    }

    @Test
    void lettersAndWordsInAnyCaseAreTheSameMoves() {
        assertThat(play("Ada\nW\nA\n s \nD\n")).isEqualTo(play("Ada\nup\nLEFT\nDown\n\nright\n"));
    }

    @Test
    void aMoveThatChangesNothingPrintsNoBoard() {
        String transcript = practise("2 4 . ." + EMPTY_ROWS, "left\n");

        assertThat(transcript).endsWith("Nothing can move left.\n");
        assertThat(boardsIn(transcript)).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit", "q", "EXIT"})
    void theUsualWordsForQuittingAllWork(String word) {
        assertThat(play("Ada\n" + word + "\n")).contains("Game abandoned.");
    }

    @Test
    void aWinWithNoMoveLeftIsNotSaidToGoOn() {
        assertThat(Transcript.practise("1024 1024 8 16 32 64 128 256 8 16 32 64 32 64 128 256", "left\ncontinue\n"))
                .containsSubsequence("You win!", "Game over.")
                .doesNotContain("goes on");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jump", "B", "C", "x\033[2J", "left left", "\0"})
    void anUnknownCommandSaysWhatIsAcceptedAndTheGameGoesOn(String line) {
        assertThat(play("Ada\n" + line + "\nleft\n"))
                .contains("Unknown command.\nType up, down, left or right", "Move 1: sum 8")
                .doesNotContain("\033", "Move 2");
    }

    @Test
    void anArrowKeyIsExplainedAndNotTakenForItsLetter() {
        assertThat(play("Ada\n\033[A\n\033OD\n"))
                .contains("no arrow keys.\nType up")
                .doesNotContain("Move 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "play Bob", "continue", "scores"})
    void aGameIsNeverRestartedByAccident(String line) {
        assertThat(play("Ada\nleft\n" + line + "\nup\n"))
                .contains("This game is still going", "Move 2:")
                .containsOnlyOnce("New game");
    }

    @Test
    void betweenGamesAMoveOrContinueIsRefused() {
        assertThat(play("Ada\nquit\nleft\ncontinue\n"))
                .contains("No game is in progress.\nType play", "There is no won game to continue.\nType play")
                .doesNotContain("Move 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Ada\n", "Ada\nquit\n"})
    void helpWorksEverywhere(String before) {
        assertThat(play(before + "HELP\n")).contains("In a game:", "Between games:");
    }

    @Test
    void theEndOfInputExitsCleanlyAfterTheLastLine() {
        assertThat(play("")).endsWith("What is your username?\n");
        assertThat(play("Ada\nleft")).isEqualTo(play("Ada\nleft\n"));
    }

    @Test
    void aClosedOutputEndsTheProgramWithoutReadingOn() {
        ByteArrayInputStream in = new ByteArrayInputStream("Ada\n".getBytes(UTF_8));
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();

        new GT2048(new Options(), in, UTF_8, closed).startGame();

        assertThat(in.available()).isEqualTo(4);
    }

    @Test
    void anOverLongLineIsRefusedOnceAndTheGameGoesOn() {
        assertThat(play("Ada\n" + "w".repeat(100_000) + "\r\nleft\n"))
                .containsOnlyOnce("too long")
                .contains("Move 1: sum 8")
                .doesNotContain("Unknown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFFZoë\r\nleft\r\n", "Zoë\rleft\r", "\n\u00A0Zoë\t\n\nleft \n"})
    void lineEndsAndByteOrderMarksMakeNoDifference(String input) {
        assertThat(play(input)).isEqualTo(play("Zoë\nleft\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
    void accentsSurviveInUtf8AndUtf16(String charset) {
        assertThat(play("þóra\nleft\n".getBytes(Charset.forName(charset)))).contains("New game for þóra,", "Move 1:");
    }

    @Test
    void aNameInAnotherEncodingPlaysWithItsOddCharactersReplaced() {
        assertThat(play("þóra\nlinké\nleft\n".getBytes(Charset.forName("windows-1252"))))
                .containsSubsequence(
                        "That name is not UTF-8", "New game for \uFFFD\uFFFDra,", "That line is not UTF-8", "Move 1:");
    }

    @Test
    void scoresLineUpAfterWideCharacters() {
        assertThat(play("日本\nquit\nplay Alice\nquit\nscores\n")).contains("\n日本   0\nAlice  0\n");
    }

    @Test
    void aWonGameCanBeContinuedUntilNoMoveIsLeft() {
        String transcript =
                practise("1024 1024 . ." + EMPTY_ROWS, "left\nscores\ncontinue\n" + "w\na\ns\nd\n".repeat(200));

        assertThat(transcript).containsSubsequence("You win! Score: 2050", "The game goes on", "Game over. Score: ");
        assertThat(transcript).containsOnlyOnce("You win").containsOnlyOnce("Game over");
    }

    @Test
    void aPositionWithNoMoveIsOverAtOnce() {
        assertThat(practise("2 4 2 4 4 2 4 2 2 4 2 4 4 2 4 2", "")).contains("Game over. Score: 48");
    }
}
