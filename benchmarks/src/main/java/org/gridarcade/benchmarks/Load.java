package org.gridarcade.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.HdrHistogram.Histogram;
import org.gridarcade.cycles.rules.Grid;

/**
 * Rooms of ten remote riders who steer and rematch, against the real server in a 256 MB heap.
 *
 * <p>Each argument is a run, {@code ROOMS} or {@code ROOMSxCOMMANDS} with the commands that a rider sends a second.
 * {@code soak} watches the heap under 200 rooms for 20 minutes. The path of a jar makes the runs after it use that
 * jar's server, so that two versions can be compared in one sitting.
 */
public final class Load {
    private static final Duration WARM_UP = Duration.ofSeconds(40);
    private static final Duration MEASURED = Duration.ofSeconds(25);
    private static final Duration BARE = Duration.ofSeconds(8);
    private static final int SOAK_MINUTES = 20;

    /** About how often a real client asks: a ping every half second, unless a command has served as one. */
    private static final double QUESTIONS_PER_SECOND = 2;

    private final Histogram late = new Histogram(3);
    private final List<LatenessRecorder> listeners = new ArrayList<>();
    private final List<RoomGroup> groups = new ArrayList<>();
    private final Random random = new Random(1);

    private final Path jar;

    private Load(Path jar) {
        this.jar = jar;
    }

    public static void main(String[] args) throws IOException {
        Path jar = ChildProcess.BUILT_JAR;
        for (String run : args) {
            String[] size = run.split("x", -1);
            if (run.endsWith(".jar")) {
                jar = Path.of(run);
            } else if (run.equals("soak")) {
                new Load(jar).soak();
            } else {
                new Load(jar).compare(Integer.parseInt(size[0]), size.length > 1 ? Integer.parseInt(size[1]) : 1);
            }
        }
    }

    private ChildProcess server() throws IOException {
        return ChildProcess.server(
                jar,
                "256m",
                ChildProcess.scratchFile(),
                "--no-multicast --countdown 1 --intermission 1 --limit rooms=1000 --limit clients=10000");
    }

    /** Fifty rooms arrive a second. */
    private void fill(UdpClientPool pool, int rooms, int commandsPerSecond) throws IOException {
        for (int room = 0; room < rooms; room++) {
            RoomGroup group = RoomGroup.ofPeople(Grid.MAX_RIDERS);
            groups.add(group);
            for (int i = 0; i < Grid.MAX_RIDERS; i++) {
                int seat = i;
                LatenessRecorder lateness = new LatenessRecorder(late);
                listeners.add(lateness);
                pool.add(out -> new RemoteRider(out, group, seat, commandsPerSecond, random, lateness));
            }
            pool.run(Duration.ofMillis(20));
        }
    }

    /** Runs the riders, and adds how late their frames have come so far to {@link #late}. */
    private UdpClientPool.Traffic measure(UdpClientPool pool, Duration time) throws IOException {
        UdpClientPool.Traffic traffic = pool.run(time);
        listeners.forEach(LatenessRecorder::settle);
        return traffic;
    }

    private int games() {
        return groups.stream().mapToInt(RoomGroup::games).sum();
    }

    private void compare(int rooms, int commandsPerSecond) throws IOException {
        UdpClientPool.Traffic real;
        double lateAtFirst;
        double heap;
        try (ChildProcess server = server();
                UdpClientPool pool = new UdpClientPool(server)) {
            fill(pool, rooms, commandsPerSecond);
            measure(pool, WARM_UP);
            lateAtFirst = Latency.p99Millis(late);
            late.reset();
            real = measure(pool, MEASURED);
            heap = server.liveMegabytes();
        }
        UdpClientPool.Traffic bare =
                bare(rooms * Grid.MAX_RIDERS, Math.max(QUESTIONS_PER_SECOND, commandsPerSecond), real);
        System.out.printf(
                "%s, %d rooms x%d: %d games, late p50 %.1f ms, p99 %.1f ms, heap %.0f MB%n",
                jar,
                rooms,
                commandsPerSecond,
                games(),
                late.getValueAtPercentile(50) / 1e6,
                Latency.p99Millis(late),
                heap);
        System.out.printf("  late p99 %.1f ms while the rooms arrived and the server warmed up%n", lateAtFirst);
        // Each rider of a game under way hears ten pairs of frames a second.
        System.out.printf("  %.0f games at once%n", late.getTotalCount() / real.seconds() / 10 / Grid.MAX_RIDERS);
        print("server", real);
        print("bare", bare);
        System.out.printf(
                "  CPU per datagram, server to bare: %.2f%n", real.microsPerDatagram() / bare.microsPerDatagram());
    }

    private static void print(String label, UdpClientPool.Traffic traffic) {
        System.out.printf(
                "  %-6s %.0f in and %.0f out a second, %.1f%% of a core, clients at %.0f%% of their pace%n",
                label,
                traffic.sent() / traffic.seconds(),
                traffic.received() / traffic.seconds(),
                100 * traffic.coreShare(),
                100 * traffic.pace());
    }

    /** The same numbers and mean sizes of datagrams, against a loop that does nothing else. */
    private UdpClientPool.Traffic bare(int clients, double questionsPerSecond, UdpClientPool.Traffic real)
            throws IOException {
        String unasked = String.valueOf(real.received() / real.seconds() - clients * questionsPerSecond);
        String receipt = "!".repeat((int) (real.sentBytes() / real.sent()));
        String question = receipt.replace('!', '?');
        try (ChildProcess loop = ChildProcess.of(
                        BareUdpServer.class, unasked, String.valueOf(real.receivedBytes() / real.received()));
                UdpClientPool pool = new UdpClientPool(loop)) {
            for (int i = 0; i < clients; i++) {
                pool.add(out -> new UdpClientPool.PooledClient() {
                    @Override
                    public void receive(String datagram, long now) {
                        out.accept(receipt);
                    }

                    @Override
                    public void tick(long now) {
                        if (random.nextDouble() * Grid.FRAMES_PER_SECOND < questionsPerSecond) {
                            out.accept(question);
                        }
                    }
                });
            }
            pool.run(BARE);
            return pool.run(BARE);
        }
    }

    private void soak() throws IOException {
        try (ChildProcess server = server();
                UdpClientPool pool = new UdpClientPool(server)) {
            fill(pool, 200, 1);
            for (int minute = 1; minute <= SOAK_MINUTES; minute++) {
                pool.run(Duration.ofSeconds(57));
                // The riders must keep talking while the heap is counted, or the server would forget them.
                CompletableFuture<Double> heap = CompletableFuture.supplyAsync(server::liveMegabytes);
                pool.run(Duration.ofSeconds(3));
                System.out.printf("minute %d: %d games, heap %.1f MB%n", minute, games(), heap.join());
            }
        }
    }
}
