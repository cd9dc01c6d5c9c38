package org.gridarcade.cycles.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Tag;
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
        List<Entrant> entrants = Stream.of(riders).map(Entrant::parse).toList();
        Tournament.Plan plan = new Tournament.Plan(
                entrants, entrants.size(), count, 1, new Timing(1, 200), new Timeouts(timeouts, timeouts));
        return Tournament.run(plan, threads, games::add);
    }

    private Conduct firstConduct() {
        return games.get(0).riders().get(0).conduct();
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
        assertThat(standings.riders().stream().mapToInt(Standing::wins).sum() + standings.draws())
                .isEqualTo(6);
    }

    @Test
    void aProgramSteersOverItsStandardStreams() throws Exception {
        String script = "echo HELLO 1; read okay secret name; while read word rest; do"
                + " if [ $word = MOVE ]; then echo USER $name JETWALL off; echo DONE; fi; done";
        run(1, 1, Duration.ofSeconds(30), "exec:" + script, "normal");

        assertThat(firstConduct().forfeit()).isEmpty();
        assertThat(games.get(0).replay().lines().get(3)).matches("FRAME 2 0,\\d+,\\d+,.,1,off.*");
    }

    @Test
    void aProgramGetsEveryFrameFromZeroAndNoLobby() throws Exception {
        String script = "echo HELLO 1; while read word first rest; do echo $word $first >&2;"
                + " if [ $word = MOVE ]; then echo DONE; fi; done";
        run(1, 1, Duration.ofSeconds(30), "exec:" + script, "easy");

        assertThat(firstConduct().standardError().lines())
                .containsSequence("START 1", "FRAME 0", "FRAME 1", "MOVE", "FRAME 2", "FRAME 3", "MOVE")
                .noneMatch(line -> line.startsWith("LOBBY"));
    }

    @Test
    void refusalsAreCountedAndTheFirstIsKept() throws Exception {
        String script = "echo HELLO 1; echo USER Bob GO faster; echo USER Cy GO faster; yes DONE & cat >/dev/null";
        Standing ada = run(2, 1, Duration.ofSeconds(30), "Ada=exec:" + script, "easy")
                .riders()
                .get(0);

        assertThat(ada.refused()).isEqualTo(4);
        assertThat(ada.firstRefusal().orElseThrow().game()).isOne();
        assertThat(ada.firstRefusal().orElseThrow().reason())
                .startsWith("sent \"USER Bob GO faster\" and got \"FAILED ");
    }

    @Test
    void aFloodOnStandardErrorKeepsItsEndWithoutControlCharacters() throws Exception {
        run(1, 1, Duration.ofSeconds(30), "exec:yes | head -n 200000 >&2; printf 'end\\033[2J' >&2; exit 1", "easy");

        assertThat(firstConduct().standardError())
                .startsWith("[the first 150007 characters are left out]")
                .endsWith("y\nend?[2J")
                .hasSizeLessThan(ErrorLog.MAX_CHARACTERS + 100);
    }

    @Test
    void ridersWhoFallInOneFrameDoNotOutlastEachOther() throws Exception {
        String late = "exec:echo HELLO 1; echo DONE";
        Standings standings = run(1, 1, Duration.ofSeconds(30), "exec:false", "exec:false", late, "easy");

        assertThat(games.get(0).riders()).map(RiderResult::outlasted).containsExactly(0, 0, 2, 3);
        assertThat(games.get(0).riders())
                .map(RiderResult::fate)
                .containsExactly(Fate.FORFEIT, Fate.FORFEIT, Fate.FORFEIT, Fate.SURVIVED);
        assertThat(standings.riders()).map(standings::rank).containsExactly(3L, 3L, 2L, 1L);
    }

    @Test
    void inADuelTheOutlastedIntervalIsAgrestiAndCoulls() {
        Interval interval = Interval.ofMean(8, 8, 10);

        assertThat(interval.low()).isBetween(0.4793, 0.4795);
        assertThat(interval.high()).isBetween(0.9540, 0.9542);
    }

    @Test
    void aProgramCannotWanderOffToAnotherRoom() throws Exception {
        String script = "echo HELLO 1; while read word rest; do if [ $word = MOVE ]; then"
                + " echo CREATE 3 public; read reply rest; [ $reply = FAILED ] || exit 1; echo DONE; fi; done";
        run(1, 1, Duration.ofSeconds(30), "exec:" + script, "normal");

        assertThat(firstConduct().forfeit()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exit 3                                 | 30000 | ended with exit code 3
            yes junk                               | 30000 | (not a request): print anything but requests on standard
            cat /dev/zero                          | 30000 | (not a request)
            printf %0600d 1                        | 30000 | at most 512 bytes
            echo GAME STATE; cat                   | 30000 | instead of HELLO 1
            echo HELLO 1; yes GAME STATE           | 30000 | more than 100 requests
            sleep 600                              | 50    | did not say HELLO 1 within 50 ms: flush standard output
            while :; do :; done                    | 100   | did not say HELLO 1 within 100 ms
            (while :; do :; done) & wait           | 100   | did not say HELLO 1 within 100 ms
            echo HELLO 1; sleep 600                | 500   | within 500 ms: flush standard output
            """)
    void aProgramThatCrashesHangsOrPrintsJunkLosesWithAReason(String command, int millis, String reason)
            throws Exception {
        Standings standings = run(1, 1, Duration.ofMillis(millis), "exec:" + command, "easy");

        assertThat(standings.riders().get(1).wins()).isOne();
        assertThat(firstConduct().forfeit().orElseThrow()).contains(reason);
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

    @Tag("slow")
    @Test
    void aProgramHasTimeToSaveItsStateAndOneThatStaysIsKilled() throws Exception {
        String rides = "exec:echo HELLO 1; while read word rest; do [ $word = MOVE ] && echo DONE; done; ";
        run(1, 1, Duration.ofSeconds(30), rides + "sleep 0.3; echo saved >&2", rides + "sleep 600");

        assertThat(firstConduct().standardError()).isEqualTo("saved\n");
        assertThat(games.get(0).riders()).map(rider -> rider.conduct().killed()).containsExactly(false, true);
    }

    @Test
    void winsRankBeforeRidersOutlasted() {
        List<Entrant> entrants = Stream.of("Hider=easy", "Ada=easy", "Bo=easy", "Cy=easy")
                .map(Entrant::parse)
                .toList();
        Standings standings = new Standings(new Tournament.Plan(entrants, 4, 3, 1, new Timing(1, 200), null));
        Conduct good = new Conduct(Optional.empty(), 0, Optional.empty(), false, "");
        int[][] outlasted = {{2, 2, 2, 2}, {3, 0, 0, 0}, {0, 3, 1, 1}, {3, 0, 0}};
        for (int place = 0; place < 4; place++) {
            for (int count : outlasted[place]) {
                Standing rider = standings.riders().get(place);
                rider.add(1, new RiderResult(place, rider.name(), 0, count == 3, count, Fate.EDGE, 9, good));
            }
        }

        assertThat(standings.riders()).map(standings::rank).containsExactly(4L, 3L, 2L, 1L);
    }

    @Test
    void theIntervalIsWilsons() throws Exception {
        Standings standings = run(10, 2, Duration.ofSeconds(30), "easy", "exec:false");

        assertThat(standings.riders().get(0).winInterval().low()).isBetween(0.7224, 0.7225);
        assertThat(standings.riders().get(1).winInterval().high()).isBetween(0.2775, 0.2776);
    }
}
