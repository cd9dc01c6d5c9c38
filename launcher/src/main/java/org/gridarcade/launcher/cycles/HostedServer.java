package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.net.NetworkServer;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.server.Leaderboard;
import org.gridarcade.cycles.server.RoomListener;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.store.DataFolder;
import org.gridarcade.cycles.store.StoredLeaderboard;

/** A running server with its leader board: what both the console and a window that hosts a game start. */
final class HostedServer implements AutoCloseable {
    /**
     * All that can be chosen about a server.
     *
     * @param players 0 to stay idle until the number is set
     */
    record Plan(int players, Schedule schedule, NetworkSettings network, Path leaderboard, long seed) {
        /** The defaults, open to the local network. */
        static Plan forFriends(int players) {
            return new Plan(
                    players,
                    Schedule.STANDARD,
                    new NetworkSettings(
                            Protocol.DEFAULT_PORT,
                            true,
                            Optional.of(Endpoint.group(Protocol.DEFAULT_GROUP)),
                            Optional.empty()),
                    defaultLeaderboard(),
                    new SecureRandom().nextLong());
        }

        static Path defaultLeaderboard() {
            return DataFolder.file("leaderboard.txt");
        }
    }

    private final StoredLeaderboard leaderboard;
    private final NetworkServer network;

    private HostedServer(StoredLeaderboard leaderboard, NetworkServer network) {
        this.leaderboard = leaderboard;
        this.network = network;
    }

    /**
     * Starts a server. This reads files and opens sockets, so it is not for the Swing thread.
     *
     * @param log takes lines for the operator from any thread, and must not wait
     * @throws IOException with a message for the user
     */
    static HostedServer start(Plan plan, Consumer<String> log) throws IOException {
        StoredLeaderboard leaderboard = StoredLeaderboard.open(plan.leaderboard(), log);
        try {
            return new HostedServer(
                    leaderboard,
                    NetworkServer.start(plan.network(), broadcast -> server(plan, leaderboard, log, broadcast), log));
        } catch (IOException e) {
            leaderboard.close();
            throw e;
        }
    }

    private static Server server(Plan plan, Leaderboard leaderboard, Consumer<String> log, Consumer<String> broadcast) {
        RoomListener listener = new RoomListener() {
            @Override
            public void log(String line) {
                log.accept(line);
            }

            @Override
            public void broadcast(String datagram) {
                broadcast.accept(datagram);
            }
        };
        Server server = new Server(plan.schedule(), leaderboard, listener, new Random(plan.seed()), new SecureRandom());
        if (plan.players() > 0) {
            server.room().setPlayers(plan.players());
        }
        return server;
    }

    StoredLeaderboard leaderboard() {
        return leaderboard;
    }

    NetworkServer network() {
        return network;
    }

    /** Where a client on this computer finds the server. */
    Endpoint localAddress() {
        return new Endpoint("127.0.0.1", network.port());
    }

    /** The address to give to friends, if the server is open to the network. */
    Endpoint lanAddress() {
        return network.multicastAdapter()
                .or(() -> Adapter.all().stream().findFirst())
                .map(adapter -> new Endpoint(adapter.address().getHostAddress(), network.port()))
                .orElse(localAddress());
    }

    @Override
    public void close() {
        network.close();
        leaderboard.close();
    }
}
