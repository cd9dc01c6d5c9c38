package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.replay.Recorder;
import org.gridarcade.cycles.replay.Replay;

/** A server with no network, whose leader board, log and broadcast a test can look at. */
public final class TestServer implements Leaderboard, RoomListener {
    public final List<String> log = new ArrayList<>();
    public final List<String> broadcasts = new ArrayList<>();
    final List<Notice> notices = new ArrayList<>();
    public final List<Score> wins = new ArrayList<>();
    public final List<Replay> replays = new ArrayList<>();
    private final Recorder recorder = new Recorder(replays::add);
    public final Server server;
    CompletableFuture<Boolean> disk = CompletableFuture.completedFuture(true);

    /** A connection, with every line that it has been sent. */
    public class TestClient implements Peer {
        public final List<String> lines = new ArrayList<>();
        final Map<String, Integer> counts = new HashMap<>();
        private final List<String> untaken = new ArrayList<>();
        private final RoomView view = new RoomView();
        public final Server.Connection connection = server.connect(this);

        public String ask(String request) {
            connection.handle(request);
            return lines.remove(lines.size() - 1);
        }

        /** The room as the lines so far have told it. */
        public RoomView view() {
            untaken.forEach(line -> Notice.parse(line).ifPresent(view::apply));
            untaken.clear();
            return view;
        }

        @Override
        public void send(List<String> more) {
            lines.addAll(more);
            untaken.addAll(more);
            more.forEach(line -> counts.merge(line.split(" ", 2)[0], 1, Integer::sum));
        }

        @Override
        public void dismiss(String reason) {
            lines.add(reason);
        }
    }

    public TestServer(Schedule schedule, long seed) {
        this(schedule, seed, Runnable::run);
    }

    TestServer(Schedule schedule, long seed, Executor botExecutor) {
        this(schedule, seed, new Random(seed), botExecutor);
    }

    TestServer(Schedule schedule, long seed, Random secrets, Executor botExecutor) {
        server = new Server(schedule, this, this, seed, secrets, botExecutor);
        server.broadcastTo(broadcasts::add);
    }

    public String ask(String request) {
        return server.answer("127.0.0.1", request);
    }

    /** Kicks a rider of the main room, as the operator. */
    public void kick(String name) {
        server.obey(new Request.Kick(Name.of(name)));
    }

    public void tick(int frames) {
        IntStream.range(0, frames).forEach(i -> server.tick());
    }

    public void tickUntil(String state) {
        for (int i = 0; i < 10_000 && !ask("GAME STATE").startsWith(state); i++) {
            server.tick();
        }
        assertThat(ask("GAME STATE")).startsWith(state);
    }

    public void seat(String... names) {
        for (String name : names) {
            String colour =
                    Colour.PALETTE.get(9 - server.room().riders().size()).toString();
            assertThat(ask("ADD USER " + name + " CYCLE COLOUR " + colour)).isEqualTo("OKAY");
        }
    }

    @Override
    public List<Score> best() {
        return Score.best(wins.stream());
    }

    @Override
    public Future<?> enter(Score win) {
        wins.add(win);
        return disk;
    }

    /** Of other rooms, only faults are logged. */
    @Override
    public RoomListener forRoom(RoomCode code) {
        return new RoomListener() {
            @Override
            public void fault(RuntimeException fault) {
                TestServer.this.fault(fault);
            }
        };
    }

    @Override
    public void log(String line) {
        log.add(line);
    }

    @Override
    public void notice(Notice notice) {
        notices.add(notice);
        recorder.accept(notice);
    }
}
