package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.launcher.cycles.RunningServer.ServerConfig;
import org.gridarcade.launcher.encoding.Encodings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code arcade cycles server}. */
@Command(name = "server", description = "Runs a server, with a console.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ServerCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--players", paramLabel = "N", description = "Seats in a game, 3 to 10 (default: ask).")
    private @Nullable Integer players;

    @Option(names = "--bots", paramLabel = "N", description = "How many of the players are bots (default: 0).")
    private int bots;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "The bots' level, weakest first: ${COMPLETION-CANDIDATES} (default: normal).")
    private Level level = Level.NORMAL;

    @Option(
            names = "--match",
            paramLabel = "POINTS",
            description = "Play matches to this many points; 0 for none (default: none, but 10 in players' own rooms).")
    private @Nullable Integer match;

    @Mixin
    private NetworkOptions network;

    @Option(
            names = "--leaderboard",
            paramLabel = "FILE",
            description = "The leader board (default: leaderboard.txt in your data folder).")
    private @Nullable Path leaderboard;

    @Option(names = "--record", paramLabel = "FOLDER", description = "Save a replay of every game there.")
    private @Nullable Path record;

    @Option(names = "--seed", paramLabel = "S", description = "Deal the same start positions every time.")
    private @Nullable Long seed;

    @Option(
            names = "--countdown",
            paramLabel = "S",
            converter = Converters.SecondsToFrames.class,
            description = "Seconds of countdown before each game (default: 3).")
    private int countdownFrames = Schedule.STANDARD.countdownFrames();

    @Mixin
    private TimingOptions timing;

    @Option(
            names = "--intermission",
            paramLabel = "S",
            converter = Converters.SecondsToFrames.class,
            description = "Seconds between games, unless the riders are ready sooner (default: 10).")
    private int intermissionFrames = Schedule.STANDARD.intermissionFrames();

    @Mixin
    private LimitOptions limits;

    @Option(names = "--trace", description = "Show each request and its reply, with the sender.")
    private boolean trace;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ServerConfig config = config();
        try (ConsoleLog log = new ConsoleLog(spec.commandLine().getOut());
                RunningServer hosted = RunningServer.start(config, server -> traceIfAsked(server, log), log)) {
            closeOnSignal(hosted, log);
            log.begin(Banner.of(hosted, config, Encodings.ofStandardStreams(), Ansi.AUTO.enabled()));
            Reader typed = new InputStreamReader(System.in, Encodings.ofStandardStreams());
            if (!new ServerConsole(hosted, log).run(typed)) {
                // Without a console, as a service, the server runs until a signal stops it.
                Thread.currentThread().join();
            }
        }
        return 0;
    }

    private void traceIfAsked(Server server, ConsoleLog log) {
        if (trace) {
            server.trace().sendTo(log::trace);
        }
    }

    private static void closeOnSignal(RunningServer hosted, ConsoleLog log) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            hosted.close();
            log.close();
        }));
    }

    private ServerConfig config() {
        require(
                players == null || (players >= Grid.MIN_RIDERS && players <= Grid.MAX_RIDERS),
                "--players must be from 3 to 10");
        require(
                bots >= 0 && bots <= (players == null ? Grid.MAX_RIDERS : players),
                "--bots must be from 0 to the number of --players, which counts them");
        require(
                match == null || (match >= 0 && match <= Request.SetMatch.MAX),
                "--match must be from 1 to " + Request.SetMatch.MAX + " points, or 0 for none");
        return new ServerConfig(
                new MainRoomPlayers(players == null ? 0 : players, bots, level),
                new Schedule(countdownFrames, timing.timing(), intermissionFrames),
                network.settings(),
                leaderboard == null ? ServerConfig.defaultLeaderboard() : leaderboard,
                seed == null ? new SecureRandom().nextLong() : seed,
                Optional.ofNullable(record),
                limits.limits(),
                match == null ? OptionalInt.empty() : OptionalInt.of(match));
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), problem);
        }
    }
}
