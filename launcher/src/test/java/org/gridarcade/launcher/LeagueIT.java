package org.gridarcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tournaments of the real jar, where signals, encodings and the display matter. */
@Tag("slow")
class LeagueIT {
    private static final String ARCADE =
            "LC_ALL=C.UTF-8 \"$JAVA_HOME/bin/java\" -Djava.awt.headless=true -jar \"$JAR\" cycles ";

    @TempDir
    private Path folder;

    @Test
    void aStoppedLeaguePrintsAndSavesTheStandingsSoFar() throws Exception {
        Files.writeString(folder.resolve("bot.sh"), """
                [ -e played ] || { touch played; exit 1; }
                until grep -q Ada league/games.csv; do sleep 0.05; done
                kill $1
                sleep 600
                """);
        Shell run = Shell.run(
                folder,
                ARCADE + "tournament --games 4 --threads 1 --start-time 50000 --results league"
                        + " --rider Cy=easy --rider 'Ada=exec:sh bot.sh $PPID'");

        assertThat(run.err()).contains("Stopped after 1 of 4 games.");
        assertThat(run.out()).containsPattern("1 +Cy +100.0%").contains("Games: 1.");
        assertThat(folder.resolve("league/standings.csv")).content().contains("1,Cy,", "2,Ada,");
    }

    @Test
    void aReplayGivesItsResultAndAForfeitsReasonWithNoDisplay() throws Exception {
        Shell run = Shell.run(
                folder,
                ARCADE + "tournament --games 1 --record . --rider Cy=easy --rider 'Ada=exec:exit 3' >table\n" + ARCADE
                        + "replay game-0001.replay");

        assertThat(run.out()).startsWith("game over: winner=Cy ").endsWith("Ada forfeits: it ended with exit code 3\n");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void thePythonExampleRidesUnderAnyNameInAWindowsEncoding() throws Exception {
        // In UTF-8, Š has a byte that is a space in cp1252, and Ł one that is nothing at all.
        Files.copy(Path.of("../examples/bot.py"), folder.resolve("bot.py"));
        Shell run = Shell.run(
                folder,
                "PYTHONIOENCODING=cp1252 " + ARCADE + "tournament --games 1 --time-limit 2 --json"
                        + " --rider 'Šimon=exec:python3 bot.py' --rider 'Łucja=exec:python3 bot.py'");

        assertThat(run.out()).contains("Šimon").doesNotContain("\"reason\"");
    }
}
