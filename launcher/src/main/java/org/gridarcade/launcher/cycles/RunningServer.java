package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.net.NetworkServer;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.store.DataFolder;
import org.gridarcade.cycles.store.StoredLeaderboard;

/** A running server with its leader board: what both the console and a window that hosts a game start. */
final class RunningServer implements AutoCloseable {
    /**
     * All that can be chosen about a server.
     *
     * @param replays the folder to record games in
     * @param limits those that differ from their defaults
     * @param match the points that win a match, 0 for none; empty for each kind of room's default
     */
    record ServerConfig(
            MainRoomPlayers mainRoom,
            Schedule schedule,
            NetworkSettings network,
            Path leaderboard,
            long seed,
            Optional<Path> replays,
            Map<Limit, Integer> limits,
            OptionalInt match) {
        static ServerConfig idle(NetworkSettings network, Optional<Path> replays, RuleSet rules) {
            return new ServerConfig(
                    new MainRoomPlayers(0, 0, Level.NORMAL),
                    Schedule.STANDARD.withRules(rules),
                    network,
                    defaultLeaderboard(),
                    new SecureRandom().nextLong(),
                    replays,
                    Map.of(),
                    OptionalInt.empty());
        }

        static Path defaultLeaderboard() {
            return DataFolder.file("leaderboard.txt");
        }
    }

    private final ServerResources resources;
    private final NetworkServer network;
    private final HostLinks hostLinks;

    private RunningServer(ServerResources resources, NetworkServer network) {
        this.resources = resources;
        this.network = network;
        hostLinks = new HostLinks(network);
    }

    /**
     * Starts a server. This reads files and opens sockets, so it is not for the Swing thread.
     *
     * @param log takes lines for the operator from any thread, and must not wait
     * @throws IOException with a message for the user
     */
    static RunningServer start(ServerConfig config, Consumer<String> log) throws IOException {
        return start(config, server -> {}, log);
    }

    /** Starts a server, which {@code prepare} may change before any client can reach it. */
    static RunningServer start(ServerConfig config, Consumer<Server> prepare, Consumer<String> log) throws IOException {
        ServerResources resources = new ServerResources(config.leaderboard(), config.replays(), log);
        try {
            Server server = resources.server(config.mainRoom(), config.schedule(), config.seed(), log);
            config.match().ifPresent(server::setMatch);
            config.limits().forEach(server.limits()::set);
            prepare.accept(server);
            return new RunningServer(resources, NetworkServer.start(config.network(), server, log));
        } catch (IOException e) {
            resources.close();
            throw e;
        }
    }

    StoredLeaderboard leaderboard() {
        return resources.leaderboard();
    }

    NetworkServer network() {
        return network;
    }

    HostLinks hostLinks() {
        return hostLinks;
    }

    /** Where a client on this computer finds the server. */
    Endpoint localAddress() {
        return new Endpoint("127.0.0.1", network.address().port());
    }

    @Override
    public void close() {
        network.close();
        resources.recordUnfinishedGames();
        resources.close();
    }
}
