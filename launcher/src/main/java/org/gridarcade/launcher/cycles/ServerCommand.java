package org.gridarcade.launcher.cycles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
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

    @Option(names = "--lan", description = "Let other computers join. Without it the server keeps to this one.")
    private boolean lan;

    @Option(names = "--port", paramLabel = "P", description = "UDP and TCP port; 0 for any (default: 24060).")
    private int port = Protocol.DEFAULT_PORT;

    @Option(
            names = "--group",
            paramLabel = "ADDR:PORT",
            description = "Where the classic broadcast goes (default: " + Protocol.DEFAULT_GROUP + ").")
    private String group = Protocol.DEFAULT_GROUP;

    @Option(names = "--interface", paramLabel = "NAME", description = "The network interface to multicast on.")
    private @Nullable String adapter;

    @Option(names = "--no-multicast", description = "Send neither the classic broadcast nor beacons.")
    private boolean noMulticast;

    @Option(
            names = "--leaderboard",
            paramLabel = "FILE",
            description = "The leader board (default: leaderboard.txt in your data folder).")
    private @Nullable Path leaderboard;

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
            greet(hosted, plan, log);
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
        require(port >= 0 && port <= 65_535, "--port must be from 1 to 65535, or 0 for any");
        return new HostedServer.Plan(
                players == null ? 0 : players,
                new Schedule(countdownFrames, timing.timing(), intermissionFrames),
                new NetworkSettings(
                        port, lan, Optional.of(group()).filter(any -> !noMulticast), Optional.ofNullable(adapter)),
                leaderboard == null ? HostedServer.Plan.defaultLeaderboard() : leaderboard,
                seed == null ? new SecureRandom().nextLong() : seed);
    }

    private Endpoint group() {
        try {
            return Endpoint.group(group);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), "--group: " + e.getMessage(), e);
        }
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), problem);
        }
    }

    private void greet(HostedServer hosted, HostedServer.Plan plan, Consumer<String> log) {
        Endpoint address = lan ? hosted.lanAddress() : hosted.localAddress();
        log.accept("Light Cycles server listening on port " + address.port() + " (UDP and TCP), "
                + (lan ? "open to the network." : "on loopback only: --lan lets other computers join."));
        log.accept("Join with: arcade cycles client " + address);
        log.accept(hosted.network()
                .multicastAdapter()
                .map(used -> "Classic broadcast: " + group() + " on " + used.name())
                .orElse("Classic broadcast: off"));
        log.accept("Leader board: " + hosted.leaderboard().path());
        log.accept(ServerConsole.COMMANDS);
        if (plan.players() > 0) {
            log.accept("waiting for " + plan.players() + " players");
        }
    }
}
