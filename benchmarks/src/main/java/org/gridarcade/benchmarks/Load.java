package org.gridarcade.benchmarks;

import java.io.IOException;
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
 * {@code soak} watches the heap under 200 rooms for 20 minutes.
 */
public final class Load {
    private static final Duration WARM_UP = Duration.ofSeconds(40);
    private static final Duration MEASURED = Duration.ofSeconds(25);
    private static final Duration BARE = Duration.ofSeconds(8);
    private static final int SOAK_MINUTES = 20;

    /** About how often a real client asks: a ping every half second, unless a command has served as one. */
    private static final double QUESTIONS_PER_SECOND = 2;

    private final Histogram late = new Histogram(3);
    private final List<Lateness> listeners = new ArrayList<>();
    private final List<RemoteRider.Table> tables = new ArrayList<>();
    private final Random random = new Random(1);

    private Load() {}

    public static void main(String[] args) throws IOException {
        for (String run : args) {
            String[] size = run.split("x", -1);
            if (run.equals("soak")) {
                new Load().soak();
            } else {
                new Load().compare(Integer.parseInt(size[0]), size.length > 1 ? Integer.parseInt(size[1]) : 1);
            }
        }
    }

    private static Child server() throws IOException {
        return Child.server("256m", Child.scratchFile(), "--no-multicast --countdown 1 --intermission 1");
    }

    /** Fifty rooms arrive a second. */
    private void fill(Crowd crowd, int rooms, int commandsPerSecond) throws IOException {
        for (int room = 0; room < rooms; room++) {
            RemoteRider.Table table = new RemoteRider.Table();
            tables.add(table);
            for (int i = 0; i < Grid.MAX_RIDERS; i++) {
                int seat = i;
                Lateness lateness = new Lateness(late);
                listeners.add(lateness);
                crowd.add(out -> new RemoteRider(out, table, seat, commandsPerSecond, random, lateness));
            }
            crowd.run(Duration.ofMillis(20));
        }
    }

    private Crowd.Traffic measure(Crowd crowd, Duration time) throws IOException {
        listeners.forEach(Lateness::settle);
        late.reset();
        Crowd.Traffic traffic = crowd.run(time);
        listeners.forEach(Lateness::settle);
        return traffic;
    }

    private int games() {
        return tables.stream().mapToInt(RemoteRider.Table::games).sum();
    }

    private void compare(int rooms, int commandsPerSecond) throws IOException {
        Crowd.Traffic real;
        double heap;
        try (Child server = server();
                Crowd crowd = new Crowd(server)) {
            fill(crowd, rooms, commandsPerSecond);
            crowd.run(WARM_UP);
            real = measure(crowd, MEASURED);
            heap = server.liveMegabytes();
        }
        Crowd.Traffic bare = bare(rooms * Grid.MAX_RIDERS, Math.max(QUESTIONS_PER_SECOND, commandsPerSecond), real);
        System.out.printf(
                "%d rooms x%d: %d games, late p50 %.1f ms, p99 %.1f ms, heap %.0f MB%n",
                rooms, commandsPerSecond, games(), late.getValueAtPercentile(50) / 1e6, Latency.p99Millis(late), heap);
        print("server", real);
        print("bare", bare);
        System.out.printf(
                "  CPU per datagram, server to bare: %.2f%n", real.microsPerDatagram() / bare.microsPerDatagram());
    }

    private static void print(String label, Crowd.Traffic traffic) {
        System.out.printf(
                "  %-6s %.0f in and %.0f out a second, %.1f%% of a core%n",
                label,
                traffic.sent() / traffic.seconds(),
                traffic.received() / traffic.seconds(),
                100 * traffic.coreShare());
    }

    /** The same numbers and mean sizes of datagrams, against a loop that does nothing else. */
    private Crowd.Traffic bare(int clients, double questionsPerSecond, Crowd.Traffic real) throws IOException {
        String unasked = String.valueOf(real.received() / real.seconds() - clients * questionsPerSecond);
        String receipt = "!".repeat((int) (real.sentBytes() / real.sent()));
        String question = receipt.replace('!', '?');
        try (Child loop = Child.of(BareLoop.class, unasked, String.valueOf(real.receivedBytes() / real.received()));
                Crowd crowd = new Crowd(loop)) {
            for (int i = 0; i < clients; i++) {
                crowd.add(out -> new Crowd.Member() {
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
            crowd.run(BARE);
            return crowd.run(BARE);
        }
    }

    private void soak() throws IOException {
        try (Child server = server();
                Crowd crowd = new Crowd(server)) {
            fill(crowd, 200, 1);
            for (int minute = 1; minute <= SOAK_MINUTES; minute++) {
                crowd.run(Duration.ofSeconds(57));
                // The riders must keep talking while the heap is counted, or the server would forget them.
                CompletableFuture<Double> heap = CompletableFuture.supplyAsync(server::liveMegabytes);
                crowd.run(Duration.ofSeconds(3));
                System.out.printf("minute %d: %d games, heap %.1f MB%n", minute, games(), heap.join());
            }
        }
    }
}
