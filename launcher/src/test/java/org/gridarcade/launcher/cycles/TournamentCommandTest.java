package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    /** The options are split at spaces; a rider's text is not. */
    private int run(String options, String... riders) {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "needs a POSIX shell");
        String[] args = Stream.concat(
                        Stream.of(("tournament --time-limit 2 --start-time 30000 " + options).split(" "))
                                .map(word -> word.replace("FOLDER", folder.toString())),
                        Stream.of(riders).flatMap(rider -> Stream.of("--rider", rider)))
                .toArray(String[]::new);
        return CyclesCommand.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    private static String[] easy(int riders) {
        return Stream.generate(() -> "easy").limit(riders).toArray(String[]::new);
    }

    @Test
    void anEqualsSignInACommandNamesNobody() {
        assertThat(run("--games 1 --json", "exec:A=3; exit $A", "Ada=exec:B=4; exit $B", "easy"))
                .isZero();

        assertThat(out.toString())
                .startsWith("{\"games\":1,\"draws\":0,\"riders\":[{\"name\":\"exec:A=3; exit $A\",\"wins\":0,")
                .contains(
                        "exit code 3",
                        "{\"name\":\"Ada\",\"wins\":0,",
                        "exit code 4",
                        "{\"name\":\"easy\",\"wins\":1,");
    }

    @Test
    void programsThatCrashAtImportForfeitWithReasonsInJson() {
        run("--games 2 --json", "exec:echo No module named np >&2; exit 1", "exec:exit 2");

        assertThat(out.toString())
                .containsSubsequence(
                        "\"draws\":2",
                        "\"games\":2,\"forfeits\":2",
                        "exit code 1",
                        "No module named np",
                        "\"games\":2,\"forfeits\":2",
                        "\"first_forfeit\":{\"game\":1,\"reason\":\"ended with exit code 2\"}");
    }

    @Test
    void standardErrorIsLabelledWithTheGameAndTheName() {
        run("--games 2", "Ada=exec:echo one >&2", "Bo=exec:echo two >&2");

        assertThat(err.toString().lines())
                .containsSubsequence("game 1: Ada | one", "game 1: Bo | two", "game 2: Bo | two", "game 2: Ada | one");
    }

    @Test
    void theTableRanksRidersAndSaysWhatWentWrong() {
        run("--games 2", "Ada=exec:echo HELLO 1; echo USER Bob GO faster; echo oops; cat", "Cy=easy");

        assertThat(out.toString().lines().map(line -> line.strip().replaceAll(" +", " ")))
                .containsSubsequence(
                        "1 Cy 100.0% 34 - 100% 100.0% 2 2 0 0 0 0 0 0", "2 Ada 0.0% 0 - 66% 0.0% 2 0 2 2 0 0 0 0")
                .anyMatch(line -> line.startsWith("Ada first forfeited in game 1: it printed \"oops\""))
                .anyMatch(line -> line.startsWith("Ada was first refused in game 1: it sent \"USER Bob GO faster\""));
    }

    @Test
    void everyGameIsSavedWithNamesAsTypedAndNoFormula() throws IOException {
        run("--games 2 --results FOLDER", "007=easy", "Mark1=easy", "Julia07=easy", "Maya=exec:echo 'a;=1' >&2");

        List<String> rows = Files.readAllLines(folder.resolve("games.csv"));
        assertThat(rows).hasSize(9).noneMatch(row -> row.contains(";"));
        assertThat(rows.subList(0, 5))
                .map(row -> row.split(",")[2])
                .containsExactly("name", "007", "Mark1", "Julia07", "Maya");
        assertThat(folder.resolve("standings.csv")).content().contains(",007,", "4,Maya,0.0000,");
        assertThat(Files.readString(folder.resolve("games.json")).replaceAll("\\s", ""))
                .startsWith("[{\"game\":1,")
                .contains("{\"seat\":0,\"name\":\"007\",", "{\"game\":2,", "\"fate\":\"forfeit\"")
                .endsWith("}]}]");
        assertThat(folder.resolve("logs/game-0001-seat-3-Maya.log")).hasContent("a;=1");
        assertThat(folder.resolve("logs/game-0002-seat-2-Maya.log")).hasContent("a;=1");
    }

    @Test
    void earlierResultsAreNotOverwritten() throws IOException {
        Path earlier = Files.writeString(folder.resolve("games.csv"), "marks");

        assertThat(run("--results FOLDER", easy(2))).isOne();
        assertThat(err.toString()).contains("holds results already");
        assertThat(earlier).hasContent("marks");
    }

    @Test
    void aGameRunAloneIsTheSameGame() {
        run("--seats 3 --games 8 --record FOLDER/all", easy(12));
        run("--seats 3 --games 8 --record FOLDER/one --game 5", easy(12));

        assertThat(folder.resolve("one").toFile().list()).containsExactly("game-0005.replay");
        assertThat(folder.resolve("one/game-0005.replay"))
                .hasSameTextualContentAs(folder.resolve("all/game-0005.replay"));
    }

    @Test
    void twoHundredRidersPlayAndUnequalGamesAreAnnounced() {
        assertThat(run("--games 1 --json", easy(200))).isZero();

        assertThat(out.toString()).contains("easy-200").doesNotContain("NaN");
        assertThat(err.toString()).contains("--games 20 gives all the same");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seats 11                | 2   | --seats must be from 2 to 10
            --seats 1                 | 2   | --seats must be from 2 to 10
            --json                    | 201 | 2 to 200 times
            --game 103                | 30  | --game must be from 1 to 102
            --rider EASY-2=hard       | 1   | two riders are named easy-2
            --rider =easy             | 1   | a name has 1 to 16 characters
            --rider Ada=bot.py        | 1   | a rider is exec:COMMAND or a level (novice, easy,
            """)
    void badOptionsAreRefusedWithTheCause(String options, int riders, String cause) {
        assertThat(run(options, easy(riders))).isEqualTo(2);
        assertThat(err.toString()).contains(cause);
    }
}
