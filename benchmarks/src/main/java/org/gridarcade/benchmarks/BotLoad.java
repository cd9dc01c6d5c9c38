package org.gridarcade.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.LongAdder;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;
import org.gridarcade.cycles.net.BotThreads;
import org.gridarcade.cycles.net.NetworkServer;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Leaderboard;
import org.gridarcade.cycles.server.RoomListener;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.store.StoredLeaderboard;

/**
 * Thirty remote riders, each in a room with three of the server's bots: how late frames come, and whether the bots
 * decide in time. Each argument is a run, with bots of that level. The server is in this process, so that its bots'
 * decisions can be timed.
 */
public final class BotLoad {
    private static final int ROOMS = 30;
    private static final int BOTS_PER_ROOM = 3;
    private static final Duration WARM_UP = Duration.ofSeconds(15);
    private static final Duration MEASURED = Duration.ofSeconds(25);

    /** A bot's commands are stamped two frames ahead. */
    private static final long DEADLINE_NANOS = 2 * Grid.FRAME_NANOS;

    private final ExecutorService botThreads = BotThreads.start();
    private final Recorder decisionNanos = new Recorder(3);
    private final LongAdder thinkingNanos = new LongAdder();
    private final Histogram late = new Histogram(3);
    private final List<LatenessRecorder> listeners = new ArrayList<>();

    private BotLoad() {}

    public static void main(String[] args) throws IOException {
        for (String level : args) {
            new BotLoad().run(level);
        }
    }

    private void run(String level) throws IOException {
        try (StoredLeaderboard leaderboard = StoredLeaderboard.open(ChildProcess.scratchFile(), line -> {});
                NetworkServer server = startServer(leaderboard);
                UdpClientPool pool = new UdpClientPool(
                        new InetSocketAddress(
                                InetAddress.getLoopbackAddress(),
                                server.address().port()),
                        ProcessHandle.current())) {
            fill(pool, level);
            pool.run(WARM_UP);
            startMeasuring();
            pool.run(MEASURED);
            listeners.forEach(LatenessRecorder::settle);
            report(level);
        } finally {
            botThreads.shutdownNow();
        }
    }

    private NetworkServer startServer(Leaderboard leaderboard) throws IOException {
        return NetworkServer.start(
                new NetworkSettings(0, false, Optional.empty(), Optional.empty(), Optional.empty()),
                new Server(
                        Schedule.STANDARD,
                        leaderboard,
                        new RoomListener() {},
                        1,
                        new SecureRandom(),
                        this::decideTimed),
                line -> {});
    }

    private void decideTimed(Runnable decision) {
        long queued = System.nanoTime();
        botThreads.execute(() -> {
            long started = System.nanoTime();
            decision.run();
            long finished = System.nanoTime();
            thinkingNanos.add(finished - started);
            decisionNanos.recordValue(finished - queued);
        });
    }

    private void fill(UdpClientPool pool, String level) throws IOException {
        Random random = new Random(1);
        for (int room = 0; room < ROOMS; room++) {
            LatenessRecorder lateness = new LatenessRecorder(late);
            listeners.add(lateness);
            pool.add(out -> new RemoteRider(out, RoomGroup.againstBots(BOTS_PER_ROOM, level), 0, 1, random, lateness));
            pool.run(Duration.ofMillis(20));
        }
    }

    private void startMeasuring() {
        listeners.forEach(LatenessRecorder::settle);
        late.reset();
        decisionNanos.reset();
        thinkingNanos.reset();
    }

    private void report(String level) {
        Histogram decisions = decisionNanos.getIntervalHistogram();
        System.out.printf(
                "%d %s bots: %d batches of frames, late p99 %.1f ms, at most %.1f ms%n",
                ROOMS * BOTS_PER_ROOM, level, late.getTotalCount(), Latency.p99Millis(late), late.getMaxValue() / 1e6);
        System.out.printf(
                "  %d decisions a second, thinking %.0f%% of the time, ready after p99 %.1f ms, %.2f%% too late%n",
                decisions.getTotalCount() / MEASURED.toSeconds(),
                100.0 * thinkingNanos.sum() / MEASURED.toNanos(),
                Latency.p99Millis(decisions),
                100 - decisions.getPercentileAtOrBelowValue(DEADLINE_NANOS));
    }
}
