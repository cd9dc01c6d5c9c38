package org.gridarcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArcadeJarIT {
    @TempDir
    private Path folder;

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void accentsSurviveTheCLocale() throws Exception {
        Shell run = Shell.run(folder, """
                cp "$JAR" arcade.jar # In the C locale, Java cannot open a jar whose own path has accents.
                printf 'Zoë\\nquit\\nplay Łucja\\nquit\\nscores\\n' |
                    LC_ALL=C "$JAVA_HOME/bin/java" -jar arcade.jar 2048
                """);

        assertThat(run.out()).contains("\nZoë    0\nŁucja  0\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.exitCode()).isZero();
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void playingWritesNoFileAndScoresAreGoneInTheNextRun() throws Exception {
        Shell run = Shell.run(folder, """
                mkdir home && cd home
                play() { HOME=$PWD "$JAVA_HOME/bin/java" -Duser.home="$PWD" -jar "$JAR" 2048 --seed 1 --user "$1"; }
                { for i in $(seq 100); do printf 'w\\na\\ns\\nd\\n'; done; echo scores; } | play Ada
                printf 'quit\\nscores\\n' | play Ada
                """);

        assertThat(run.out()).containsSubsequence("\nAda  286\n", "\nAda  0\n");
        assertThat(folder.resolve("home")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--version",
                "2048 --plain --user Ada",
                "cycles tournament --rider easy --rider easy --games 1 --time-limit 1"
            })
    @Execution(ExecutionMode.CONCURRENT)
    void outputThatCannotBeWrittenIsAFailure(String command) throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")), "needs Linux");
        Shell run = Shell.run(folder, "\"$JAVA_HOME/bin/java\" -jar \"$JAR\" " + command + " >/dev/full");

        assertThat(run.err()).containsOnlyOnce("arcade: cannot write to standard output");
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void tabCompletesACommand() throws Exception {
        Shell run = Shell.run(folder, """
                "$JAVA_HOME/bin/java" -jar "$JAR" completion >completion.sh
                bash -c '. ./completion.sh; COMP_WORDS=(arcade cycles tou) COMP_CWORD=2 COMP_LINE="arcade cycles tou"
                    _complete_arcade; echo "${COMPREPLY[@]}"'
                """);

        assertThat(run.out()).isEqualTo("tournament\n");
    }

    @Test
    void gt2048LoadsNeitherNettyNorSwing() throws Exception {
        Shell run = Shell.run(folder, "\"$JAVA_HOME/bin/java\" -verbose:class -jar \"$JAR\" 2048 --user Ada");

        assertThat(run.out()).contains("GT2048Board", "New game");
        assertThat(run.out().lines()).noneMatch(line -> line.contains("io.netty.") || line.contains("javax.swing."));
    }
}
