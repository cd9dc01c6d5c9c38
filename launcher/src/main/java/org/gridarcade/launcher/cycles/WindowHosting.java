package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.net.WebSettings;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.swing.flow.Hosting;
import org.gridarcade.launcher.cycles.RunningServer.ServerConfig;

/** Runs servers for the window's "Host" button. What they would say on a console goes to {@code out}. */
record WindowHosting(Endpoint group, Optional<Path> replays, PrintWriter out) implements Hosting {
    private record StartedServer(RunningServer server, ConsoleLog log, Endpoint local, Endpoint shared, String hostKey)
            implements LanServer {
        @Override
        public Optional<String> webLink() {
            return server.network().webLink();
        }

        @Override
        public void close() {
            server.close();
            log.close();
        }
    }

    @Override
    public LanServer start(int seats, RuleSet rules) throws IOException {
        try {
            return start(seats, rules, Protocol.DEFAULT_PORT);
        } catch (BindException taken) {
            // The window has no field for a port. Any will do, since friends are shown it or find it listed.
            return start(seats, rules, 0);
        }
    }

    private LanServer start(int seats, RuleSet rules, int port) throws IOException {
        NetworkSettings network =
                new NetworkSettings(port, true, Optional.of(group), Optional.empty(), Optional.of(WebSettings.USUAL));
        ConsoleLog log = new ConsoleLog(out);
        try {
            String hostKey = UUID.randomUUID().toString();
            Consumer<Server> openMainRoom = server -> {
                server.setHostKey(hostKey);
                server.room().setPlayersAllowingDuel(seats);
            };
            RunningServer server = RunningServer.start(ServerConfig.idle(network, replays, rules), openMainRoom, log);
            log.begin(List.of());
            return new StartedServer(
                    server, log, server.localAddress(), server.network().address(), hostKey);
        } catch (IOException e) {
            log.close();
            throw e;
        }
    }
}
