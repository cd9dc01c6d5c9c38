package org.gridarcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class SolverCommandsTest {
    private static final String ONLY_DOWN = "2 4 8 16 0 0 0 0 0 0 0 0 0 0 0 0\n";
    private static final String WINS_NOW = "2 8 0 2 0 16 4 2 32 16 64 16 1024 1024 32 2\n";
    private static final String LOST = "2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2\n";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private static InputStream input(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private int run(InputStream in, String... args) {
        return new Arcade(in, new PrintWriter(new BufferedWriter(out)), new PrintWriter(err)).execute(args);
    }

    @Test
    void analyzePrintsALineOfJsonForEachPosition() {
        assertThat(run(input(ONLY_DOWN + LOST), "2048", "analyze", "--json", "--think", "0.5"))
                .isZero();

        assertThat(out.toString().replaceAll("\"value\":\\d+\\.\\d", "VALUE").lines())
                .containsExactly(
                        "{\"best\":\"down\",\"moves\":{\"down\":"
                                + "{\"after\":[0,0,0,0,0,0,0,0,0,0,0,0,2,4,8,16],\"points\":0,VALUE}}}",
                        "{\"best\":null,\"moves\":{}}");
    }

    @Test
    void analyzeForTheGoalAddsChancesAndPutsTheQuickestWinFirst() {
        assertThat(run(input(WINS_NOW + LOST), "2048", "analyze", "--json", "--goal", "2048", "--think", "0"))
                .isZero();

        assertThat(out.toString())
                .containsPattern("^\\{\"best\":\"(left|right)\",\"moves\":\\{\"\\1\":\\{\"after\":[^}]+,"
                        + "\"points\":\\d+,\"value\":[\\d.]+,\"chance\":1.0000,\"winsIn\":1}")
                .containsPattern("\"up\":\\{[^}]+\"chance\":0\\.\\d{4}")
                .containsPattern(",\"reason\":\"Play (left|right): it makes 2048 now.\"}")
                .contains("{\"best\":null,\"moves\":{},\"reason\":\"No move is left.\"}");
    }

    @ParameterizedTest
    @CsvSource({"2048, This board has reached 2048 already.", "4096, it makes 4096 now."})
    void analyzeGivesAReasonForTheGoalAskedFor(String goal, String reason) {
        String board = "0 0 0 0 0 0 0 0 2 0 0 0 2048 2048 4 8\n";

        assertThat(run(input(board), "2048", "analyze", "--goal", goal, "--think", "0"))
                .isZero();
        assertThat(out.toString()).contains(reason, "chance of " + goal);
    }

    @Test
    void analyzeForTheGoalNamesSureWinsAndLossesInWords() {
        String doomed = "0 8 16 32 64 128 256 512 8 16 32 64 128 256 512 1024\n";

        assertThat(run(input(WINS_NOW + doomed), "2048", "analyze", "--goal", "2048", "--think", "0"))
                .isZero();
        assertThat(out.toString())
                .containsSubsequence("left  100.0% chance of 2048, wins in 1", "left    0.0% chance of 2048, loses");
    }

    @Test
    void analyzeGivesASlimChanceAsOddsAndNotAsZero() {
        String board = "0 0 0 0 0 0 0 0 2 0 0 0 8192 4 4 8\n";

        assertThat(run(input(board), "2048", "analyze", "--goal", "16384", "--think", "0"))
                .isZero();
        assertThat(out.toString())
                .containsPattern("1 in [\\d.]+[KMB] chance of 16384")
                .doesNotContain("0.0%");
    }

    @Test
    void analyzeAnswersBeforeItWaitsForTheNextPosition() {
        List<String> seenWhileWaiting = new ArrayList<>();
        InputStream waiting = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                seenWhileWaiting.add(out.toString());
                return -1;
            }
        };

        run(new SequenceInputStream(input(LOST), waiting), "2048", "analyze", "--json");

        assertThat(seenWhileWaiting).singleElement().asString().startsWith("{\"best\":null");
    }

    @Test
    void analyzeAnswersAFileInWordsUpToItsFirstBadPosition(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("games.txt"), ONLY_DOWN + LOST + "2 2 2\n");

        assertThat(run(input(""), "2048", "analyze", file.toString(), "--think", "1"))
                .isOne();
        assertThat(out.toString()).containsSubsequence("   2    4    8   16", "Best move: down", "No move is left.");
        assertThat(err.toString()).startsWith("arcade: line 6: ").hasLineCount(1);
    }

    @Test
    void autoplayShowsProgressAndASummary() {
        assertThat(run(input(""), "2048", "autoplay", "--games", "2", "--think", "0"))
                .isZero();

        assertThat(err.toString()).containsSubsequence("Game 1 of 2", "Game 2 of 2");
        assertThat(out.toString()).containsSubsequence("Mean points", "standard error", "Reached 2048", "Time a move");
    }

    @Test
    void autoplayPrintsOnlyJsonWhenAsked() {
        assertThat(run(input(""), "2048", "autoplay", "--games", "1", "--think", "0", "--json"))
                .isZero();

        assertThat(out.toString())
                .matches("\\{\"games\":1,\"meanPoints\":[\\d.]+,\"standardError\":null,\"reached\":\\{.+},"
                        + "\"moves\":\\d+,\"msPerMove\":[\\d.E-]+}\\R");
    }

    @Test
    void trainingNeverOverwritesAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("weights.bin"), "precious");

        assertThat(run(input(""), "2048", "train", file.toString())).isOne();
        assertThat(err.toString()).contains("exists already");
        assertThat(file).hasContent("precious");
    }

    @Test
    @Tag("slow")
    void stoppedTrainingGoesOnFromItsCheckpoint(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("weights.bin");
        run(input(""), "2048", "train", file.toString(), "--goal", "2048", "--moves", "1");
        Files.delete(file);

        assertThat(run(input(""), "2048", "train", file.toString(), "--goal", "2048", "--moves", "2"))
                .isZero();
        assertThat(err.toString()).containsSubsequence("1 of 1 million", "after 1 million moves", "2 of 2 million");
        assertThat(file).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({
        "2048 analyze --think NaN, expected milliseconds",
        "2048 analyze --think -1, expected milliseconds",
        "2048 analyze --goal 1024, 'expected points, 2048, 4096, 8192 or 16384'",
        "2048 analyze no-such-file, no-such-file",
        "2048 analyze, no position found",
        "2048 analyze --json, no position found",
        "2048 autoplay --games 0, --games must be",
        "2048 autoplay --threads 0, --threads must be",
        "2048 train new.bin --goal 1024, --goal must be",
        "2048 train new.bin --moves 0, --moves must be"
    })
    void wrongUsageIsExplainedInALine(String command, String cause) {
        assertThat(run(input(""), command.split(" ", -1))).isNotZero();
        assertThat(err.toString()).contains(cause).hasLineCount(1);
    }
}
