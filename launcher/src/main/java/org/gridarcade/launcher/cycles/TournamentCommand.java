package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.store.ReplayFile;
import org.gridarcade.cycles.tournament.Entrant;
import org.gridarcade.cycles.tournament.GameReport;
import org.gridarcade.cycles.tournament.Standings;
import org.gridarcade.cycles.tournament.Timeouts;
import org.gridarcade.cycles.tournament.Tournament;
import org.gridarcade.launcher.cycles.league.LeagueTable;
import org.gridarcade.launcher.cycles.league.ProgressLog;
import org.gridarcade.launcher.cycles.league.ResultsFolder;
import org.gridarcade.launcher.cycles.league.ResultsJson;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code arcade cycles tournament}. */
@Command(name = "tournament", description = "Plays many games between bots, with no window.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TournamentCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 256;
    private static final int DEFAULT_GAMES = 100;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--rider",
            paramLabel = "R",
            required = true,
            description =
                    "A level, from novice to hard, or exec:COMMAND, with NAME= in front to name it. Give 2 to 200.")
    private List<Entrant> entrants;

    @Option(names = "--seats", paramLabel = "N", description = "Riders in a game, 2 to 10 (default: all, up to 10).")
    private int seats = Grid.MAX_RIDERS;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games (default: 100, or the next number that gives all equal games).")
    private @Nullable Integer games;

    @Option(names = "--game", paramLabel = "N", description = "Play only this game of the tournament, counted from 1.")
    private @Nullable Integer onlyGame;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed plays the same games (default: 1).")
    private long seed = 1;

    @Option(names = "--json", description = "Print the result as one line of JSON.")
    private boolean json;

    @Option(
            names = "--results",
            paramLabel = "FOLDER",
            description = "Save every game's result there as JSON and CSV, with each program's standard error.")
    private @Nullable Path resultsFolder;

    @Option(names = "--record", paramLabel = "FOLDER", description = "Save a replay of every game there.")
    private @Nullable Path record;

    @Option(names = "--threads", paramLabel = "N", description = "Games at a time (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--move-time", paramLabel = "MS", description = "A program's time for a move (default: 1000).")
    private int moveMillis = 1000;

    @Option(names = "--start-time", paramLabel = "MS", description = "A program's time to start (default: 5000).")
    private int startMillis = 5000;

    @Mixin
    private TimingOptions timing;

    @Override
    public Integer call() throws IOException {
        requireOptionsInRange();
        Tournament.Plan plan = plan();
        if (record != null) {
            ReplayFile.prepare(record);
        }
        // Ctrl-C must end riders' programs, and leave time to print and save the standings so far.
        SignalGuard guard = new SignalGuard();
        try (guard;
                ResultsFolder results = resultsFolder == null ? null : new ResultsFolder(resultsFolder)) {
            long start = System.nanoTime();
            Standings standings = play(plan, results);
            int planned = onlyGame == null ? plan.games() : 1;
            if (standings.games() < planned) {
                spec.commandLine()
                        .getErr()
                        .println("Stopped after " + standings.games() + " of " + planned + " games.");
            }
            print(standings, Duration.ofNanos(System.nanoTime() - start));
            if (results != null) {
                results.saveStandings(standings);
            }
            return standings.games() < planned ? SignalGuard.CTRL_C_STATUS : 0;
        } catch (InterruptedException stoppedBySignal) {
            return SignalGuard.CTRL_C_STATUS;
        }
    }

    private void requireOptionsInRange() {
        require(
                entrants.size() >= 2 && entrants.size() <= Tournament.MAX_ENTRANTS,
                "give --rider 2 to " + Tournament.MAX_ENTRANTS + " times");
        require(seats >= 2 && seats <= Grid.MAX_RIDERS, "--seats must be from 2 to " + Grid.MAX_RIDERS);
        require(games == null || games >= 1, "--games must be at least 1");
        require(threads >= 1 && threads <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS);
        require(moveMillis >= 1 && startMillis >= 1, "--move-time and --start-time must be at least 1");
        int frameLimit = timing.timing().frameLimit();
        require(
                frameLimit >= 1 && frameLimit <= Replay.MAX_FRAMES,
                "in a tournament --time-limit is at most 10000, and not 0");
    }

    private Tournament.Plan plan() {
        int seated = Math.min(seats, entrants.size());
        int count = games != null ? games : (int) Tournament.equalGames(entrants.size(), seated, DEFAULT_GAMES);
        require(
                onlyGame == null || (onlyGame >= 1 && onlyGame <= count),
                "--game must be from 1 to " + count + ", the number of --games");
        Timeouts timeouts = new Timeouts(Duration.ofMillis(startMillis), Duration.ofMillis(moveMillis));
        Tournament.Plan plan = new Tournament.Plan(entrants, seated, count, seed, timing.timing(), timeouts);
        Set<Name> names = new HashSet<>();
        for (int place = 0; place < entrants.size(); place++) {
            require(names.add(plan.name(place)), "two riders are named " + plan.name(place));
        }
        return plan;
    }

    private Standings play(Tournament.Plan plan, @Nullable ResultsFolder results)
            throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        ProgressLog log = new ProgressLog(plan.games(), err);
        if (onlyGame != null) {
            return Tournament.runOne(plan, onlyGame, game -> keep(game, results, log));
        }
        long equalGames = Tournament.equalGames(entrants.size(), plan.seats(), plan.games());
        if (equalGames != plan.games()) {
            err.println("Some riders get one game fewer than others. --games " + equalGames + " gives all the same.");
        }
        return Tournament.run(plan, threads, game -> {
            keep(game, results, log);
            log.printProgress(game);
        });
    }

    private void keep(GameReport game, @Nullable ResultsFolder results, ProgressLog log) throws IOException {
        if (results != null) {
            results.add(game);
        } else {
            log.printConduct(game);
        }
        if (record != null) {
            ReplayFile.save(game.replay(), record, ResultsFolder.fileName(game));
        }
    }

    private void print(Standings standings, Duration elapsed) {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(ResultsJson.of(standings));
        } else {
            new LeagueTable(standings).lines(elapsed).forEach(out::println);
        }
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), problem);
        }
    }
}
