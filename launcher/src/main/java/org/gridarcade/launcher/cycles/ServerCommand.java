package org.gridarcade.launcher.cycles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Schedule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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

    @Option(names = "--level", description = "The bots' level: easy, normal or hard (default: normal).")
    private Level level = Level.NORMAL;

    @Option(names = "--lan", description = "Let other computers join. Without it the server keeps to this one.")
    private boolean lan;

    @Option(names = "--port", paramLabel = "P", description = "UDP and TCP port; 0 for any (default: 24060).")
    private int port = Protocol.DEFAULT_PORT;

    @Option(
            names = "--group",
            paramLabel = "ADDR:PORT",
            converter = Converters.ToGroup.class,
            description = "Where the classic broadcast goes (default: " + Protocol.DEFAULT_GROUP + ").")
    private Endpoint group = Endpoint.group(Protocol.DEFAULT_GROUP);

    @Option(names = "--interface", paramLabel = "NAME", description = "The network interface to multicast on.")
    private @Nullable String adapter;

    @Option(names = "--no-multicast", description = "Send neither the classic broadcast nor beacons.")
    private boolean noMulticast;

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
            converter = Seconds.class,
            description = "Seconds from the last join to the start (default: 3).")
    private int countdownFrames = Schedule.STANDARD.countdownFrames();

    @Mixin
    private TimingOptions timing;

    @Option(
            names = "--intermission",
            paramLabel = "S",
            converter = Seconds.class,
            description = "Seconds from a game's end until seats open again (default: 10).")
    private int intermissionFrames = Schedule.STANDARD.intermissionFrames();

    @Override
    public Integer call() throws IOException, InterruptedException {
        HostedServer.Plan plan = plan();
        try (ConsoleLog log = new ConsoleLog(spec.commandLine().getOut());
                HostedServer hosted = HostedServer.start(plan, log)) {
            closeOnSignal(hosted, log);
            log.begin(banner(hosted));
            if (!new ServerConsole(hosted, log).run(new BufferedReader(new InputStreamReader(System.in, UTF_8)))) {
                // Without a console, as a service, the server runs until a signal stops it.
                Thread.currentThread().join();
            }
        }
        return 0;
    }

    private static void closeOnSignal(HostedServer hosted, ConsoleLog log) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            hosted.close();
            log.close();
        }));
    }

    private HostedServer.Plan plan() {
        require(
                players == null || (players >= Grid.MIN_RIDERS && players <= Grid.MAX_RIDERS),
                "--players must be from 3 to 10");
        require(
                bots >= 0 && bots <= (players == null ? Grid.MAX_RIDERS : players),
                "--bots must be from 0 to the number of --players, which counts them");
        require(port >= 0 && port <= 65_535, "--port must be from 1 to 65535, or 0 for any");
        return new HostedServer.Plan(
                new Lineup(players == null ? 0 : players, bots, level),
                new Schedule(countdownFrames, timing.timing(), intermissionFrames),
                new NetworkSettings(
                        port, lan, Optional.of(group).filter(any -> !noMulticast), Optional.ofNullable(adapter)),
                leaderboard == null ? HostedServer.Plan.defaultLeaderboard() : leaderboard,
                seed == null ? new SecureRandom().nextLong() : seed,
                Optional.ofNullable(record));
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), problem);
        }
    }

    private List<String> banner(HostedServer hosted) {
        List<String> lines = new ArrayList<>();
        Endpoint address = lan ? hosted.lanAddress() : hosted.localAddress();
        lines.add("Light Cycles server listening on port " + address.port() + " (UDP and TCP), "
                + (lan ? "open to the network." : "on loopback only: --lan lets other computers join."));
        lines.add("Join with: arcade cycles client " + address);
        lines.add(hosted.network()
                .multicastAdapter()
                .map(used -> "Classic broadcast: " + group + " on " + used.name())
                .orElse("Classic broadcast: off"));
        lines.add("Leader board: " + hosted.leaderboard().path());
        lines.add(ServerConsole.COMMANDS);
        if (players != null) {
            lines.add("waiting for " + players + " players");
        }
        return lines;
    }
}
