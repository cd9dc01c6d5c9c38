package org.gridarcade.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridarcade.cycles.net.FixedRateTimer;
import org.gridarcade.cycles.rules.Grid;

/** Many UDP clients on one thread, each with a socket of its own, ten to a loopback address. */
final class UdpClientPool implements AutoCloseable {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** The clients are spread over this many slots, and each tick serves one slot. */
    private static final int TICKS_PER_ROUND = 10;

    /** A datagram is timed when it is read, so the pool looks for some after this many clients' ticks. */
    private static final int CLIENTS_BETWEEN_READS = 64;

    /** One client. */
    interface PooledClient {
        void receive(String datagram, long now);

        /** Called 20 times a second. */
        void tick(long now);
    }

    /**
     * What went over the wire during a measurement, and the CPU time that the server took.
     *
     * @param pace the share of the clients' ticks that the pool found time for; below 1, it offered less load
     */
    record Traffic(
            double seconds, double pace, long sent, long sentBytes, long received, long receivedBytes, Duration cpu) {
        double coreShare() {
            return cpu.toNanos() / 1e9 / seconds;
        }

        double microsPerDatagram() {
            return cpu.toNanos() / 1e3 / (sent + received);
        }
    }

    private final InetSocketAddress serverAddress;
    private final ProcessHandle serverProcess;
    private final Selector selector = Selector.open();
    private final List<PooledClient> clients = new ArrayList<>();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(2048);
    private final byte[] bytes = new byte[2048];
    private final FixedRateTimer timer = new FixedRateTimer(TICK_NANOS, System.nanoTime());
    private int ticks;
    private long clientTicks;
    private long sent;
    private long sentBytes;
    private long received;
    private long receivedBytes;

    UdpClientPool(ChildProcess server) throws IOException {
        this(server.address(), server.handle());
    }

    UdpClientPool(InetSocketAddress serverAddress, ProcessHandle serverProcess) throws IOException {
        this.serverAddress = serverAddress;
        this.serverProcess = serverProcess;
    }

    private Duration serverCpuTime() {
        return serverProcess.info().totalCpuDuration().orElseThrow();
    }

    /** Adds a client, made by a factory that is given the function that sends its datagrams. */
    void add(Function<Consumer<String>, PooledClient> maker) throws IOException {
        int group = clients.size() / Grid.MAX_RIDERS;
        DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET)
                .bind(new InetSocketAddress("127.1." + group / 250 + "." + (1 + group % 250), 0))
                .connect(serverAddress);
        PooledClient client = maker.apply(datagram -> send(channel, datagram));
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, client);
        clients.add(client);
    }

    private void send(DatagramChannel channel, String datagram) {
        try {
            sent++;
            sentBytes +=
                    channel.write(buffer.clear().put(datagram.getBytes(UTF_8)).flip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void receive(SelectionKey key) {
        try {
            int length = ((DatagramChannel) key.channel()).read(buffer.clear());
            buffer.flip().get(bytes, 0, length);
            received++;
            receivedBytes += length;
            ((PooledClient) key.attachment()).receive(new String(bytes, 0, length, UTF_8), System.nanoTime());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Traffic run(Duration time) throws IOException {
        sent = 0;
        sentBytes = 0;
        received = 0;
        receivedBytes = 0;
        int ticksBefore = ticks;
        Duration cpuBefore = serverCpuTime();
        long start = System.nanoTime();
        while (System.nanoTime() - start < time.toNanos()) {
            selector.select(this::receive, 1);
            for (int served = 0; served < TICKS_PER_ROUND && timer.tryTick(System.nanoTime()); served++) {
                tickSlot(ticks++ % TICKS_PER_ROUND);
            }
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Traffic(
                seconds,
                (ticks - ticksBefore) * (TICK_NANOS / 1e9) / seconds,
                sent,
                sentBytes,
                received,
                receivedBytes,
                serverCpuTime().minus(cpuBefore));
    }

    private void tickSlot(int slot) throws IOException {
        for (int i = slot; i < clients.size(); i += TICKS_PER_ROUND) {
            clients.get(i).tick(System.nanoTime());
            if (++clientTicks % CLIENTS_BETWEEN_READS == 0) {
                selector.selectNow(this::receive);
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }
}
