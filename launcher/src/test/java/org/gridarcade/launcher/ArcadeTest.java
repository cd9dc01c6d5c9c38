package org.gridarcade.launcher;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.desktop.QuitStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class ArcadeTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private Arcade arcade(String input) {
        return new Arcade(new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintWriter(out), new PrintWriter(err));
    }

    static Stream<String> commands() {
        return withSubcommands(new ArcadeTest().arcade("").commandLine())
                .map(command -> command.getCommandSpec().qualifiedName());
    }

    private static Stream<CommandLine> withSubcommands(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(ArcadeTest::withSubcommands));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelp(String command) {
        String[] args = Stream.of((command + " --help").split(" ")).skip(1).toArray(String[]::new);

        assertThat(arcade("").execute(args)).isZero();
        assertThat(out.toString()).contains(command + " [");
    }

    @Test
    void theVersionComesFromTheBuild() {
        assertThat(arcade("").execute("--version")).isZero();
        assertThat(out.toString()).matches("Grid Arcade \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "chess                    | chess",
                "2048 --colour            | --colour",
                "2048 --seed              | --seed",
                "2048 --seed one          | is not a whole number",
                "2048 --size 9            | --size: a board's size is from 3 to 8, not 9",
                "2048 --size big          | --size",
                "2048 --board 2,2         | --board: a row has 4 cells and a position 16, not 2",
                "2048 coach --board 2,3   | --board: 3 is not a tile",
                "2048 --game 10           | --game: the code is cut short",
                "2048 --game 1 --size 4   | --game takes no --size",
                "2048 --board 2,3         | --board: 3 is not a tile",
                "2048 --size 3 --board 0,0,0,0,0,0,0,0,0 | at least one tile",
                "2048 --user a\033[2Jb    | --user: a name cannot hold control characters"
            })
    void wrongUsageIsOneLineNamingTheCause(String args, String cause) {
        assertThat(arcade("").execute(args.split(" "))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).startsWith("arcade: ").contains(cause);
        assertThat(out.toString()).isEmpty();
    }

    static Stream<Exception> failures() {
        IOException failure = new IOException("the disk\r\nis\033full\n");
        return Stream.of(failure, new UncheckedIOException(failure));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aFailingCommandPrintsItsMessageOnOneLine(Exception failure) {
        assertThat(runFailing(failure)).isOne();
        assertThat(err.toString().lines()).containsExactly("arcade: the disk is full");
    }

    @Test
    void evenABugShowsNoStackTrace() {
        assertThat(runFailing(new IllegalStateException())).isOne();
        assertThat(err.toString().lines())
                .containsExactly("arcade: unexpected failure: java.lang.IllegalStateException");
    }

    private int runFailing(Exception failure) {
        Callable<Integer> failing = () -> {
            throw failure;
        };
        return arcade("")
                .commandLine()
                .addSubcommand("fail", CommandSpec.wrapWithoutInspection(failing))
                .execute("fail");
    }

    @Test
    void anArgumentStartingWithAnAtSignIsNotAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("arguments"), "--version");

        assertThat(arcade("").execute("@" + file)).isEqualTo(2);
    }

    @Test
    void theMenuAsksAgainAndLeavesTheRestOfTheInputToTheGame() {
        assertThat(arcade("0\n\n 4 \r\nZoë\nquit\nscores\n").execute()).isZero();
        assertThat(out.toString()).containsSubsequence("Play GT 2048", "New game for Zoë", "Zoë  0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "nonsense", "Q\n3\n", "\uFEFFq\r\n4\n"})
    void theMenuExitsCleanlyOnQuitOrTheEndOfInput(String input) {
        assertThat(arcade(input).execute()).isZero();
        assertThat(out.toString()).doesNotContain("username");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void anArgumentThatTheLocaleGarbledIsRefused() {
        assertThat(arcade("").execute("2048", "--user", new String("Zoë".getBytes(UTF_8), US_ASCII)))
                .isEqualTo(2);
        assertThat(err.toString()).contains("LC_ALL=C.UTF-8");
    }

    @Test
    void thePlayersHelpLeavesOutTraining() {
        assertThat(arcade("").execute("2048", "--help")).isZero();
        assertThat(out.toString()).contains("analyze").doesNotContain("train");
    }

    @Test
    void aCodeThatWasPastedWithItsLabelAndNoQuotesOpens() {
        arcade("right\nup\ncode\n").execute("2048", "--user", "Ada", "--seed", "7");
        String line = out.toString()
                .lines()
                .filter(text -> text.startsWith("Game code: "))
                .findFirst()
                .orElseThrow();
        String wrapped = line.substring(0, 20) + " " + line.substring(20);

        assertThat(arcade("").execute(("2048 --game " + wrapped + " --user Bo").split(" ")))
                .isZero();
        assertThat(out.toString()).contains("Game for Bo, seed 7, after move 2.");
    }

    @Test
    void theBasicGameAsksForNoName() {
        assertThat(arcade("left\n").execute("2048", "--basic", "--board", "1024 1024" + " .".repeat(14)))
                .isZero();
        assertThat(out.toString()).contains("You win").doesNotContain("username");
        assertThat(arcade("").execute("2048", "--basic", "--user", "Ada")).isEqualTo(2);
    }

    @Test
    void quittingOnAMacClosesTheWindowFirst() {
        Properties properties = new Properties();

        Arcade.configureLibraries(properties);

        assertThat(properties).containsEntry("apple.eawt.quitStrategy", QuitStrategy.CLOSE_ALL_WINDOWS.name());
    }
}
