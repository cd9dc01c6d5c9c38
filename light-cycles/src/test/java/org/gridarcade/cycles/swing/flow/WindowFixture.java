package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.client.Transport;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.net.DatagramGateway;
import org.gridarcade.cycles.net.SoloServer;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Leaderboard;
import org.gridarcade.cycles.server.Room;
import org.gridarcade.cycles.server.RoomListener;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** A real server and any number of windows without a display, on a network and a clock that the test runs. */
public final class WindowFixture {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final List<Score> wins = new ArrayList<>();
    private final Map<InetSocketAddress, Wire> wires = new LinkedHashMap<>();
    private final List<Player> players = new ArrayList<>();
    private final Deque<Runnable> inFlight = new ArrayDeque<>();
    private final Random secrets = new Random(1);
    private final Server server;
    private final DatagramGateway gateway;
    private long now;

    boolean serverIsUp = true;
    boolean classic;
    IOException hostingFailure;
    int hostsRunning;
    final List<Replay> savedReplays = new ArrayList<>();

    /** With no seats, the server is idle. */
    public WindowFixture(int seats) {
        Leaderboard board = new Leaderboard() {
            @Override
            public List<Score> best() {
                return Score.best(wins.stream());
            }

            @Override
            public Future<?> enter(Score win) {
                return CompletableFuture.completedFuture(wins.add(win));
            }
        };
        RoomListener listener = new RoomListener() {
            @Override
            public void log(String line) {}

            @Override
            public void broadcast(String datagram) {
                wires.values().stream()
                        .filter(wire -> wire.inGroup)
                        .forEach(wire ->
                                wire.inbox.add(new Transport.Packet(Transport.Source.SERVER_BROADCAST, datagram)));
            }
        };
        server = new Server(new Schedule(60, new Timing(0, 0), 200), board, listener, 7, secrets, Runnable::run);
        gateway = new DatagramGateway(
                server,
                (to, text) -> wires.get(to).inbox.add(new Transport.Packet(Transport.Source.SERVER, text)),
                () -> now,
                secrets);
        if (seats > 0) {
            room().setPlayers(seats);
        }
    }

    public Room room() {
        return server.room();
    }

    /** Riders on other computers take seats, and then do nothing. */
    public void seat(String... names) {
        for (String name : names) {
            Colour colour =
                    Colour.firstFree(room().riders().stream().map(Rider::colour).toList());
            assertThat(server.answer("10.0.0.9", "ADD USER " + name + " CYCLE COLOUR " + colour))
                    .isEqualTo("OKAY");
        }
    }

    void derez(String... names) {
        Stream.of(names).map(Name::of).forEach(room()::kick);
        pass(0.6);
    }

    public void pass(double seconds) {
        for (long end = now + (long) (seconds * 1e9); now < end; ) {
            now += TICK_NANOS;
            for (Runnable delivery = inFlight.poll(); delivery != null; delivery = inFlight.poll()) {
                delivery.run();
            }
            if (serverIsUp && now % Grid.FRAME_NANOS == 0) {
                server.tick();
                gateway.tick();
            }
            players.forEach(Player::tick);
        }
    }

    public Player open() {
        players.add(new Player());
        return players.get(players.size() - 1);
    }

    /** Riders as typed into the form: "Ada" or "Ada red". */
    public static List<Settings.Player> typed(String... riders) {
        return Stream.of(riders)
                .map(rider -> (rider + " ").split(" ", 2))
                .map(words -> new Settings.Player(words[0], words[1].strip()))
                .toList();
    }

    private Client connect(Endpoint address) {
        Wire wire = new Wire(new InetSocketAddress(InetAddress.getLoopbackAddress(), wires.size() + 1), address);
        wires.put(wire.from, wire);
        return new Client(wire, classic, () -> now, secrets);
    }

    private Hosting.Host host(int seats) throws IOException {
        if (hostingFailure != null) {
            throw hostingFailure;
        }
        room().setPlayers(seats);
        hostsRunning++;
        return new Hosted(Endpoint.server("127.0.0.1"), Endpoint.server("10.0.0.1"), () -> hostsRunning--);
    }

    private Path saveReplay(Replay replay) {
        savedReplays.add(replay);
        return Path.of("game.replay");
    }

    private SoloServerControl solo() {
        RoomListener deaf = new RoomListener() {
            @Override
            public void log(String line) {}

            @Override
            public void broadcast(String datagram) {}
        };
        Server own =
                new Server(new Schedule(60, Timing.STANDARD, 1), Leaderboard.NONE, deaf, 7, secrets, Runnable::run);
        own.setPlayers(Grid.MAX_RIDERS);
        SoloServer solo = new SoloServer(own, () -> now);
        return new SoloServerControl() {
            @Override
            public Client connect() {
                return solo.connect();
            }

            @Override
            public void seatBots(Opponents opponents) {
                solo.seatBots(opponents.bots(), opponents.level());
            }

            @Override
            public void setPaused(boolean paused) {
                solo.setPaused(paused);
            }

            @Override
            public void abandonGame() {
                solo.abandonGame();
            }
        };
    }

    private record Hosted(Endpoint local, Endpoint shared, Runnable onClose) implements Hosting.Host {
        @Override
        public Optional<String> webLink() {
            return Optional.of("http://10.0.0.1:24080/");
        }

        @Override
        public void close() {
            onClose.run();
        }
    }

    /** Whoever sits at one window. */
    public final class Player {
        public final List<Settings> saved = new ArrayList<>();
        public final SettingsStore settingsStore = new SettingsStore(Settings.NONE, saved::add);
        public final Navigator navigator = new Navigator(
                new WindowServices(
                        WindowFixture.this::connect,
                        WindowFixture.this::host,
                        WindowFixture.this::solo,
                        WindowFixture.this::saveReplay),
                inFlight::add,
                settingsStore,
                () -> now);
        public final KeyHandler keyHandler = new KeyHandler(navigator, settingsStore, () -> now);

        public Player join(String... riders) {
            navigator.join("arcade.test", typed(riders), true);
            pass(0.5);
            return this;
        }

        void tap(int... keys) {
            for (int key : keys) {
                keyHandler.press(key);
                keyHandler.release(key);
                pass(0.3);
            }
        }

        public ServerSession session() {
            return navigator.session().orElseThrow();
        }

        /** A cycle as the server has confirmed it. */
        public CycleState cycle(String name) {
            GameView game = session().room().game().orElseThrow();
            return game.cycle(game.numberOf(Name.of(name)).orElseThrow());
        }

        private void tick() {
            navigator.tick();
            keyHandler.tick();
            navigator.session().ifPresent(session -> session.client().scene(Grid.FRAMES_PER_SECOND));
        }
    }

    private final class Wire implements Transport {
        private final InetSocketAddress from;
        private final Endpoint to;
        private final Deque<Packet> inbox = new ArrayDeque<>();
        private boolean inGroup;

        Wire(InetSocketAddress from, Endpoint to) {
            this.from = from;
            this.to = to;
        }

        @Override
        public String server() {
            return to.toString();
        }

        @Override
        public void send(String datagram) {
            if (serverIsUp) {
                inFlight.add(() -> gateway.receive(from, datagram));
            }
        }

        @Override
        public Optional<Packet> poll() {
            return Optional.ofNullable(inbox.poll());
        }

        @Override
        public void joinGroup() {
            inGroup = true;
        }

        @Override
        public void close() {
            inGroup = false;
        }
    }
}
