package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridarcade.gt2048.code.GameCode;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class TakeHomeTest {
    private static final String ABOUT_TO_WIN = "1024 1024" + " .".repeat(14);

    private static List<String> codesIn(String transcript) {
        return transcript.lines().filter(line -> line.startsWith("Game code: ")).toList();
    }

    /** Bo's transcript, from the first code in another. */
    private static String goOn(String transcript, String input) {
        Options options = new Options(
                Optional.of(new Username("Bo")),
                Optional.empty(),
                4,
                Optional.empty(),
                Optional.of(GameCode.read(codesIn(transcript).get(0))));
        return Transcript.play(options, input.getBytes(UTF_8));
    }

    private static String from(String start, String transcript) {
        return transcript.substring(transcript.indexOf(start));
    }

    @Test
    void aGameGoesOnFromItsCodeWithTheSameTilesAsPractice() {
        String atHome = goOn(Transcript.play("Ada\na\ns\nd\ncode\n"), "w\na\ns\n");

        assertThat(atHome).contains("Game for Bo, seed 1, after move 3.", "practice");
        assertThat(from("Move 4", atHome)).isEqualTo(from("Move 4", Transcript.play("Ada\na\ns\nd\nw\na\ns\n")));
    }

    @Test
    void aCodeHoldsTheGameAsItStandsAndNoName() {
        assertThat(codesIn(Transcript.play("Ada\na\ns\nundo\ncode\n")))
                .hasSize(1)
                .isEqualTo(codesIn(Transcript.play("Bo\na\ncode\n")));
    }

    @Test
    void askingForTheCodeDoesNotCostTheScore() {
        assertThat(Transcript.play("Ada\ncode\n" + new GameScript(1).lose().commands()))
                .contains("A new best for Ada");
    }

    @Test
    void leavingAGameInProgressPrintsItsCodeOnce() {
        assertThat(codesIn(Transcript.play("Ada\na\nquit\nquit\n"))).hasSize(1);
        assertThat(codesIn(Transcript.play("Ada\na\n"))).hasSize(1);
        assertThat(codesIn(Transcript.practise(ABOUT_TO_WIN, "a\nquit\n"))).hasSize(1);
        assertThat(codesIn(Transcript.play("Ada\nquit\nquit\n"))).isEmpty();
    }

    /** Java takes SIGTERM as it takes Ctrl-C. Windows can send neither to another process. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesTheCodeOfTheGameInProgress() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game =
                new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), GT2048.class.getName()).start();
        try (BufferedReader output = game.inputReader(UTF_8);
                Writer input = game.outputWriter(UTF_8)) {
            input.append("Ada\na\ns\nd\nw\nhelp\n").flush();
            assertThat(output.lines().anyMatch(line -> line.startsWith("Between games:")))
                    .isTrue();

            game.toHandle().destroy();

            assertThat(codesIn(output.lines().collect(Collectors.joining("\n"))))
                    .singleElement()
                    .satisfies(code -> assertThat(GameCode.read(code).moves()).isNotEmpty());
        } finally {
            game.destroyForcibly();
        }
    }

    @Test
    void aFinishedGamesCodeGivesTheSameReviewAndNoScore() {
        String played = Transcript.play("Ada\n" + new GameScript(1).lose().commands() + "code\nreview\n");
        String opened = goOn(played, "scores\nreview\n");

        assertThat(opened).contains("Game over.", "(practice, not recorded)", "No scores yet");
        assertThat(from("Reviewing", opened)).isEqualTo(from("Reviewing", played));
    }

    @Test
    void aCodeKnowsWhetherTheWinWasContinued() {
        assertThat(goOn(Transcript.practise(ABOUT_TO_WIN, "a\ncode\n"), "continue\n"))
                .contains("You win!", "The game goes on");
        assertThat(goOn(Transcript.practise(ABOUT_TO_WIN, "a\ncontinue\ncode\n"), "d\nundo\nundo\n"))
                .contains("Move 2:", "Move 1 undone")
                .doesNotContain("You win!");
    }

    @Test
    void theTilesOfACodeCannotBeRacedForAScoreButTheNextGameCounts() {
        String transcript = goOn(Transcript.play("Ada\na\ncode\n"), "quit\nrace Bo\nquit\nplay\n");

        assertThat(transcript).contains("You have played these tiles before");
        assertThat(from("New game for Bo, seed 2", transcript)).doesNotContain("practice");
    }
}
