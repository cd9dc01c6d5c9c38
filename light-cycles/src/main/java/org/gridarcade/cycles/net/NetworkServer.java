package org.gridarcade.cycles.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Server;
import org.jspecify.annotations.Nullable;

/** Puts a {@link Server} on the network and keeps its time. One thread does both, so the server needs no locks. */
public final class NetworkServer implements AutoCloseable {
    private static final int FREE_PORT_TRIES = 20;

    static {
        // Netty otherwise derives channel ids from a hardware address, and warns on a computer that has none.
        System.getProperties().putIfAbsent("io.netty.machineId", "02:00:00:00:00:01");
    }

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("cycles-server", true, Thread.MAX_PRIORITY), NioIoHandler.newFactory());
    private final Server server;
    private final UdpService udp;
    private final TcpService tcp;
    private volatile @Nullable Announcer announcer;
    private int port;

    private NetworkServer(Function<Consumer<String>, Server> factory) {
        server = factory.apply(datagram -> announcer().ifPresent(open -> open.broadcast(datagram)));
        udp = new UdpService(server);
        tcp = new TcpService(server);
    }

    /**
     * Starts listening and ticking.
     *
     * @param factory makes the server, given where to send its classic broadcast
     * @param log takes lines for the operator, and must not wait
     * @throws IOException with the cause and the remedy, if a port or interface cannot be had
     */
    public static NetworkServer start(
            NetworkSettings settings, Function<Consumer<String>, Server> factory, Consumer<String> log)
            throws IOException {
        NetworkServer started = new NetworkServer(factory);
        try {
            started.listen(settings, log);
        } catch (IOException e) {
            started.close();
            throw e;
        }
        return started;
    }

    private void listen(NetworkSettings settings, Consumer<String> log) throws IOException {
        InetAddress address = settings.lan() ? new InetSocketAddress(0).getAddress() : NetUtil.LOCALHOST4;
        Channel datagrams = bind(address, settings.port(), settings.port() == 0 ? FREE_PORT_TRIES : 1);
        if (!settings.lan()) {
            // A computer without IPv6 has no clients that need it, so these may fail.
            tcp.bootstrap(loop).bind(NetUtil.LOCALHOST6, port).awaitUninterruptibly();
            udp.bootstrap(loop, NetUtil.LOCALHOST6)
                    .bind(NetUtil.LOCALHOST6, port)
                    .awaitUninterruptibly();
        }
        if (settings.group().isPresent()) {
            announcer = new Announcer(datagrams, settings.group().get(), settings, log);
        }
        every(Grid.FRAME_NANOS, () -> {
            server.tick();
            udp.gateway().tick();
        });
        every(TimeUnit.SECONDS.toNanos(1), () -> announcer().ifPresent(open -> open.beacon(port, server.room())));
    }

    /** Binds one port for both TCP and UDP, and returns the UDP channel. */
    private Channel bind(InetAddress address, int wanted, int tries) throws IOException {
        ChannelFuture streams = tcp.bootstrap(loop).bind(address, wanted).awaitUninterruptibly();
        if (!streams.isSuccess()) {
            throw cannotListen("TCP", wanted, streams.cause());
        }
        port = ((InetSocketAddress) streams.channel().localAddress()).getPort();
        ChannelFuture datagrams =
                udp.bootstrap(loop, address).bind(address, port).awaitUninterruptibly();
        if (datagrams.isSuccess()) {
            return datagrams.channel();
        }
        streams.channel().close().awaitUninterruptibly();
        if (tries == 1) {
            throw cannotListen("UDP", port, datagrams.cause());
        }
        return bind(address, wanted, tries - 1);
    }

    private static IOException cannotListen(String protocol, int port, Throwable cause) {
        return new IOException(
                "cannot listen on " + protocol + " port " + port + " (" + cause.getMessage()
                        + "): if it is in use, stop the other server; or choose another port with --port",
                cause);
    }

    private void every(long periodNanos, Runnable task) {
        loop.execute(() -> repeat(new Metronome(periodNanos, System.nanoTime()), task));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task runs through execute, which reports a failure.
    private void repeat(Metronome metronome, Runnable task) {
        if (metronome.beat(System.nanoTime())) {
            loop.execute(task);
        }
        loop.schedule(
                () -> repeat(metronome, task), metronome.nanosToNextBeat(System.nanoTime()), TimeUnit.NANOSECONDS);
    }

    private Optional<Announcer> announcer() {
        return Optional.ofNullable(announcer);
    }

    /** The port for UDP and TCP. */
    public int port() {
        return port;
    }

    /** The interface that the classic broadcast goes out on. */
    public Optional<Adapter> multicastAdapter() {
        return announcer().map(Announcer::adapter);
    }

    /** Runs something on the server's thread, and waits for its result. What it throws is thrown here. */
    public <T> T ask(Function<Server, T> question) {
        return loop.submit(() -> question.apply(server)).syncUninterruptibly().getNow();
    }

    /** Tells the clients, and stops. */
    @Override
    public synchronized void close() {
        if (!loop.isShuttingDown()) {
            loop.submit(() -> udp.gateway().dismissAll("it was shut down")).awaitUninterruptibly();
            loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }
}
