package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.store.ReplayFile;
import org.gridarcade.cycles.tournament.Entrant;
import org.gridarcade.cycles.tournament.Standings;
import org.gridarcade.cycles.tournament.Timeouts;
import org.gridarcade.cycles.tournament.Tournament;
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

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--rider",
            paramLabel = "R",
            required = true,
            description = "easy, normal, hard or exec:COMMAND. Give 2 to 10.")
    private List<Entrant> entrants;

    @Option(names = "--games", paramLabel = "N", description = "How many games (default: 100).")
    private int games = 100;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed plays the same games (default: 1).")
    private long seed = 1;

    @Option(names = "--json", description = "Print the result as one line of JSON.")
    private boolean json;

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
        require(entrants.size() >= 2 && entrants.size() <= Grid.MAX_RIDERS, "give --rider 2 to 10 times");
        require(games >= 1, "--games must be at least 1");
        require(threads >= 1 && threads <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS);
        require(moveMillis >= 1 && startMillis >= 1, "--move-time and --start-time must be at least 1");
        int frameLimit = timing.timing().frameLimit();
        require(
                frameLimit >= 1 && frameLimit <= Replay.MAX_FRAMES,
                "in a tournament --time-limit is at most 10000, and not 0");
        if (record != null) {
            ReplayFile.prepare(record);
        }
        Timeouts timeouts = new Timeouts(Duration.ofMillis(startMillis), Duration.ofMillis(moveMillis));
        TournamentReport report =
                new TournamentReport(entrants, games, spec.commandLine().getErr());
        // Ctrl-C must not leave riders' programs running.
        SignalGuard guard = new SignalGuard();
        try (guard) {
            Tournament.Plan plan = new Tournament.Plan(entrants, games, seed, timing.timing(), timeouts);
            Standings standings = Tournament.run(plan, threads, game -> {
                report.progress(game);
                if (record != null) {
                    ReplayFile.save(game.replay(), record, String.format(Locale.ROOT, "game-%04d", game.number()));
                }
            });
            spec.commandLine().getOut().println(json ? report.json(standings) : report.table(standings));
            return 0;
        } catch (InterruptedException stoppedBySignal) {
            return 1;
        }
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), problem);
        }
    }
}
