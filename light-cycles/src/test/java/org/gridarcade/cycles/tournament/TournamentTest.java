package org.gridarcade.cycles.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentTest {
    @TempDir
    Path folder;

    private final List<GameReport> games = new ArrayList<>();

    private Standings run(int count, int threads, Duration timeouts, String... riders) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "needs a POSIX shell");
        List<Entrant> entrants = Stream.of(riders).map(Entrant::new).toList();
        Tournament.Plan plan =
                new Tournament.Plan(entrants, count, 1, new Timing(1, 200), new Timeouts(timeouts, timeouts));
        return Tournament.run(plan, threads, games::add);
    }

    @Test
    void seatsRotateAndTheGamesDependOnTheSeedAlone() throws Exception {
        Standings standings = run(6, 1, Duration.ZERO, "easy", "normal", "easy");
        run(6, 3, Duration.ZERO, "easy", "normal", "easy");
        List<List<String>> replays =
                games.stream().map(game -> game.replay().lines()).toList();

        assertThat(replays.subList(0, 6)).isEqualTo(replays.subList(6, 12)).doesNotHaveDuplicates();
        assertThat(replays.subList(0, 3))
                .map(lines -> lines.get(1).split("[ ,]")[3])
                .containsExactly("easy-1", "normal-2", "easy-3");
        assertThat(standings.wins(0) + standings.wins(1) + standings.wins(2) + standings.draws())
                .isEqualTo(6);
    }

    @Test
    void aProgramSteersOverItsStandardStreams() throws Exception {
        String script = "echo HELLO 1; read okay secret name; while read word rest; do"
                + " if [ $word = MOVE ]; then echo USER $name JETWALL off; echo DONE; fi; done";
        run(1, 1, Duration.ofSeconds(30), "exec:" + script, "normal");

        assertThat(games.get(0).forfeits()).isEmpty();
        assertThat(games.get(0).replay().lines().get(3)).matches("FRAME 2 0,\\d+,\\d+,.,1,off.*");
    }

    @Test
    void aProgramCannotWanderOffToAnotherRoom() throws Exception {
        String script = "echo HELLO 1; while read word rest; do if [ $word = MOVE ]; then"
                + " echo CREATE 3 public; read reply rest; [ $reply = FAILED ] || exit 1; echo DONE; fi; done";
        run(1, 1, Duration.ofSeconds(30), "exec:" + script, "normal");

        assertThat(games.get(0).forfeits()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exit 3                                 | 30000 | ended with exit code 3
            yes junk                               | 30000 | printed "junk" (unknown request
            cat /dev/zero                          | 30000 | at most 512 bytes
            echo GAME STATE; cat                   | 30000 | instead of HELLO 1
            echo HELLO 1; yes GAME STATE           | 30000 | more than 100 requests
            sleep 600                              | 50    | did not say HELLO 1 within 50 ms
            echo HELLO 1; sleep 600                | 500   | did not say
            """)
    void aProgramThatCrashesHangsOrPrintsJunkLosesWithAReason(String command, int millis, String reason)
            throws Exception {
        Standings standings = run(1, 1, Duration.ofMillis(millis), "exec:" + command, "easy");

        assertThat(standings.wins(1)).isOne();
        assertThat(games.get(0).forfeits()).singleElement().asString().contains("rider 1", reason);
    }

    @Test
    void evenAnOrphanOfAProgramIsEnded() throws Exception {
        assumeTrue(Files.isDirectory(Path.of("/proc/self")), "needs Linux");
        Path pid = folder.resolve("pid");
        run(1, 1, Duration.ofSeconds(30), "exec:(sleep 600 >/dev/null & echo $! >'" + pid + "'); echo junk", "easy");

        // A process that has ended but is not yet reaped has no command.
        long orphan = Long.parseLong(Files.readString(pid).strip());
        assertThat(ProcessHandle.of(orphan).flatMap(process -> process.info().command()))
                .isEmpty();
    }

    @Test
    void theIntervalIsWilsons() throws Exception {
        Standings standings = run(10, 2, Duration.ofSeconds(30), "easy", "exec:false");

        assertThat(standings.interval(0).low()).isBetween(0.7224, 0.7225);
        assertThat(standings.interval(1).high()).isBetween(0.2775, 0.2776);
    }
}
