package org.gridarcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a copy of {@code ./arcade} in a mock checkout, with a mock Maven that "builds" by copying the real jar. */
@Tag("slow")
class ArcadeScriptIT {
    private static final String CHECKOUT = """
            mkdir -p bin 'my games/gt2048/src/main'
            cp "${JAR%/*}/../../arcade" 'my games/'
            touch 'my games/pom.xml' 'my games/gt2048/src/main/A.java'
            cat >bin/mvn <<'END'
            #!/bin/sh
            case $* in *-v) echo "Apache Maven ${MAVEN:-3.8.7}"; exit ;; esac
            cat >/dev/null
            echo 'Maven ran'
            cd launcher/target && [ -z "$BROKEN" ] && cp "$JAR" new.jar && mv new.jar arcade.jar
            END
            chmod +x bin/mvn
            ln -s '../my games/arcade' bin/arcade
            PATH=$PWD/bin:$PATH
            age() { find 'my games' -exec touch -t 202001010000 {} +; }
            age
            """;

    @TempDir
    private Path folder;

    private Shell run(String script) throws Exception {
        return Shell.run(folder, CHECKOUT + script);
    }

    @Test
    void theBuildLeavesStandardInputAndOutputToTheGame() throws Exception {
        Shell run = run("printf 'quit\\nscores\\n' | LC_ALL=C arcade 2048 --user 'Zoë B'");

        assertThat(run.out()).startsWith("GT 2048").contains("\nZoë B  0\n");
        assertThat(run.err()).contains("Maven ran");
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "touch pom.xml, 1", "touch gt2048/src/main/A.java, 1", "rm gt2048/src/main/A.java, 1"})
    void itBuildsAgainOnlyAfterAChange(String change, int builds) throws Exception {
        Shell run = run("arcade -V 2>/dev/null; age; (cd 'my games' && " + change + "); arcade -V");

        assertThat(run.err().lines().filter("Maven ran"::equals)).hasSize(builds);
        assertThat(run.out()).hasLineCount(2);
    }

    @Test
    void copiesStartedTogetherBuildOnce() throws Exception {
        Shell run = run("arcade -V & arcade -V & arcade -V & wait");

        assertThat(run.err()).containsOnlyOnce("Maven ran");
        assertThat(run.out()).hasLineCount(3);
    }

    @Test
    void gitBashMayNameJavaByAWindowsPath() throws Exception {
        Shell run = run("""
                cat >bin/cygpath <<END
                #!/bin/sh
                case \\$* in '-u C:'*) echo '$JAVA_HOME' ;; esac
                END
                chmod +x bin/cygpath
                JAVA_HOME='C:\\Program Files\\Java' arcade -V
                """);

        assertThat(run.out()).startsWith("Grid Arcade");
    }

    @Test
    void aKilledBuildBlocksNobody() throws Exception {
        Shell run = run("""
                mkdir -p 'my games/launcher/target'
                sh -c 'echo $$' >'my games/launcher/target/build.lock'
                arcade -V
                """);

        assertThat(run.out()).startsWith("Grid Arcade");
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_HOME=$PWD/none, has no bin/java",
        "JAVA_HOME=$PWD/old,  is Java 1.8.0; install a JDK 17",
        "MAVEN=3.5.4,         Maven 3.5.4 is too old",
        "BROKEN=yes,          the build failed"
    })
    void aMissingOrOldToolIsNamed(String setting, String message) throws Exception {
        Shell run = run("""
                mkdir -p old/bin && cp bin/mvn old/bin/java && echo 'JAVA_VERSION="1.8.0_402"' >old/release
                """ + setting + " arcade -V");

        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isOne();
    }
}
