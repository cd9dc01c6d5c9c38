package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.client.NetworkConditions;
import org.gridarcade.cycles.client.SimulatedNetwork;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Room;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.server.TestServer;
import org.gridarcade.cycles.solo.SoloServer;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.store.SoloGame;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** Any number of windows without a display, which play on the real server of a {@link SimulatedNetwork}. */
public final class WindowFixture {
    private static final long SEED = 7;

    final SimulatedNetwork network;
    private final List<TestWindow> windows = new ArrayList<>();
    private final Deque<Runnable> backgroundTasks = new ArrayDeque<>();

    boolean classic;
    IOException hostingFailure;
    int hostsRunning;
    final List<Replay> savedReplays = new ArrayList<>();

    /** With no seats, the server is idle. */
    public WindowFixture(int seats) {
        this(seats, new Timing(0, 0));
    }

    WindowFixture(int seats, Timing timing) {
        network = new SimulatedNetwork(new Schedule(60, timing, 200), NetworkConditions.PERFECT, SEED, seats);
    }

    public Room room() {
        return network.test.server.room();
    }

    /** Riders on other computers take seats, and then do nothing. */
    public void seat(String... names) {
        for (String name : names) {
            Colour colour =
                    Colour.firstFree(room().riders().stream().map(Rider::colour).toList());
            assertThat(network.test.ask("ADD USER " + name + " CYCLE COLOUR " + colour))
                    .isEqualTo("OKAY");
        }
    }

    public void kick(String name) {
        network.test.kick(name);
    }

    void derez(String... names) {
        Stream.of(names).forEach(this::kick);
        pass(0.6);
    }

    /** Lets simulated time pass. */
    public void pass(double seconds) {
        for (long end = network.now() + (long) (seconds * 1e9); network.now() < end; ) {
            while (!backgroundTasks.isEmpty()) {
                backgroundTasks.remove().run();
            }
            network.step();
            windows.forEach(TestWindow::tick);
        }
    }

    public TestWindow open() {
        windows.add(new TestWindow());
        return windows.get(windows.size() - 1);
    }

    /** Riders as typed into the form: "Ada" or "Ada red". */
    public static List<Settings.Player> typed(String... riders) {
        return Stream.of(riders)
                .map(rider -> (rider + " ").split(" ", 2))
                .map(words -> new Settings.Player(words[0], words[1].strip()))
                .toList();
    }

    private Hosting.LanServer host(int seats, RuleSet rules) throws IOException {
        if (hostingFailure != null) {
            throw hostingFailure;
        }
        network.test.server.setHostKey("key");
        room().setPlayersAllowingDuel(seats);
        hostsRunning++;
        return new Hosted(Endpoint.server("127.0.0.1"), Endpoint.server("10.0.0.1"), "key", () -> hostsRunning--);
    }

    private Path saveReplay(Replay replay) {
        savedReplays.add(replay);
        return Path.of("game.replay");
    }

    private SoloServerControl solo() {
        Server own = new TestServer(new Schedule(60, Timing.STANDARD, 100_000), SEED).server;

        SoloServer solo = new SoloServer(own, network::now);
        return new SoloServerControl() {
            @Override
            public Client connect() {
                return solo.connect();
            }

            @Override
            public void setPaused(boolean paused) {
                solo.setPaused(paused);
            }
        };
    }

    private record Hosted(Endpoint local, Endpoint shared, String hostKey, Runnable onClose)
            implements Hosting.LanServer {
        @Override
        public Optional<String> webLink() {
            return Optional.of("http://10.0.0.1:24080/");
        }

        @Override
        public void close() {
            onClose.run();
        }
    }

    /** One window's navigator and keys. */
    public final class TestWindow {
        public final List<Settings> saved = new ArrayList<>();
        public final List<SoloGame> soloGames = new ArrayList<>();
        public final SettingsStore settingsStore = new SettingsStore(Settings.NONE, saved::add);
        public final Navigator navigator = new Navigator(
                new WindowServices(
                        this::connect,
                        WindowFixture.this::host,
                        WindowFixture.this::solo,
                        WindowFixture.this::saveReplay),
                backgroundTasks::add,
                settingsStore,
                new PersonalRecords(List.of(), soloGames::add),
                network::now);
        public final KeyHandler keyHandler = new KeyHandler(navigator, settingsStore, network::now);

        private SimulatedNetwork.Host computer;

        private Client connect(Endpoint address) {
            computer = network.connect(classic);
            return computer.client;
        }

        /** Stops this window and its network as a closed laptop does. */
        public void sleep(boolean asleep) {
            computer.cutOff = asleep;
            computer.isAsleep = asleep;
        }

        public TestWindow join(String... riders) {
            navigator.join("arcade.test", typed(riders), true);
            pass(0.5);
            return this;
        }

        public TestWindow host(int seats, String... riders) {
            navigator.hostGame(seats, typed(riders));
            pass(0.5);
            return this;
        }

        /** Waits out the countdown, and rides in a circle into the rider's own wall. */
        public void crash() {
            pass(3.2);
            for (int lap = 0; lap < 3 && session().isRiding(); lap++) {
                tap(KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT);
            }
            assertThat(session().isRiding()).isFalse();
        }

        public RoomView room() {
            return session().room();
        }

        public void ask(String request) {
            navigator.ask(Request.parse(request));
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
            if (computer != null && computer.isAsleep) {
                return;
            }
            navigator.tick();
            keyHandler.tick();
            navigator.session().ifPresent(session -> session.client().scene(Grid.FRAMES_PER_SECOND));
        }
    }
}
