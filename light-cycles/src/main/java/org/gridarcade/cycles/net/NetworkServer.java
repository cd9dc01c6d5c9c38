package org.gridarcade.cycles.net;

import io.netty.channel.Channel;
import io.netty.channel.IoEventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.ComputerName;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Beacon;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Room;
import org.gridarcade.cycles.server.Server;

/** Puts a {@link Server} on the network and keeps its time. One thread does both, so the server needs no locks. */
public final class NetworkServer implements AutoCloseable {
    private static final int FREE_PORT_TRIES = 20;

    private final IoEventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("cycles-server", true, Thread.MAX_PRIORITY), NioIoHandler.newFactory());
    private final Adapter adapter;
    private final Server server;
    private final PortBinder portBinder;
    private final UdpService udp;
    private final StreamConnections streams;
    private volatile Optional<Multicaster> multicaster = Optional.empty();
    private Optional<String> webLink = Optional.empty();
    private int port;
    private int slot;

    private NetworkServer(boolean lan, Adapter adapter, Server server) {
        this.adapter = adapter;
        this.server = server;
        portBinder = new PortBinder(lan);
        udp = new UdpService(server);
        streams = new StreamConnections(server);
    }

    /**
     * Starts listening and ticking.
     *
     * @param server from now on only to be reached through {@link #ask}
     * @param log takes lines for the operator, and must not wait
     * @throws IOException with the cause and the remedy, if a port or interface cannot be had
     */
    public static NetworkServer start(NetworkSettings settings, Server server, Consumer<String> log)
            throws IOException {
        NetworkServer started = new NetworkServer(settings.lan(), chooseAdapter(settings), server);
        try {
            started.listen(settings, log);
        } catch (IOException e) {
            started.close();
            throw e;
        }
        return started;
    }

    private static Adapter chooseAdapter(NetworkSettings settings) throws IOException {
        List<Adapter> usable = Adapter.all().stream()
                .filter(candidate -> settings.lan() || candidate.isLoopback())
                .toList();
        return usable.stream()
                .filter(candidate -> settings.adapter().map(candidate::isCalled).orElse(true))
                .findFirst()
                .orElseThrow(() -> new IOException("no such network interface is up: --interface takes one of "
                        + usable.stream().map(Adapter::describe).collect(Collectors.joining(", "))
                        + (settings.lan() ? "" : " without --lan")));
    }

    private void listen(NetworkSettings settings, Consumer<String> log) throws IOException {
        UdpSocket datagrams = bindGamePort(settings.port(), settings.port() == 0 ? FREE_PORT_TRIES : 1);
        if (settings.group().isPresent()) {
            List<Adapter> announceOn = settings.lan() ? Adapter.all() : List.of();
            Multicaster opened = new Multicaster(datagrams, settings.group().get(), adapter, announceOn, log);
            multicaster = Optional.of(opened);
            loop.execute(() -> server.broadcastTo(opened::broadcast));
            Name host = Name.of(ComputerName.find().replaceFirst("^([^.]{1,16}).*", "$1"));
            every(TimeUnit.SECONDS.toNanos(1), nanosLate -> opened.beacon(beacon(host)));
        }
        if (settings.web().isPresent()) {
            webLink = Optional.of(serveBrowsers(settings.web().get()));
        }
        LoadMeter meter = new LoadMeter(server);
        every(Grid.FRAME_NANOS / Server.SLOTS, nanosLate -> {
            meter.ticked(nanosLate);
            tick();
        });
    }

    private Beacon beacon(Name host) {
        Room room = server.room();
        return new Beacon(port, host, room.state().phase(), room.riders().size(), room.players());
    }

    private void tick() {
        slot = (slot + 1) % Server.SLOTS;
        server.tick(slot);
        playAhead();
        if (slot == Server.SLOTS - 1) {
            udp.gateway().tick();
        }
    }

    private void playAhead() {
        server.playAhead(() -> loop.execute(this::playAhead));
    }

    /** Binds one port for both TCP and UDP, and returns the UDP socket that takes IPv4. */
    private UdpSocket bindGamePort(int wanted, int tries) throws IOException {
        TcpService tcp = new TcpService(streams);
        List<Channel> listeners =
                portBinder.bindTcp(StreamConnections.bootstrap(loop, tcp), wanted, "TCP port", "--port");
        port = PortBinder.of(listeners.get(0));
        try {
            List<UdpSocket> sockets = portBinder.bindUdp(port);
            udp.serve(sockets, loop);
            return sockets.get(0);
        } catch (IOException e) {
            listeners.forEach(listener -> listener.close().awaitUninterruptibly());
            if (tries == 1) {
                throw e;
            }
            return bindGamePort(wanted, tries - 1);
        }
    }

    private String serveBrowsers(WebSettings web) throws IOException {
        HostPolicy hostPolicy =
                new HostPolicy(ComputerName.find(), adapter.address().getHostAddress(), web.publicUrl());
        WebService service = new WebService(hostPolicy, streams, server);
        try {
            return hostPolicy.link(PortBinder.of(portBinder
                    .bindTcp(StreamConnections.bootstrap(loop, service), web.port(), "web port", "--web-port")
                    .get(0)));
        } catch (IOException e) {
            if (web.portRequired()) {
                throw e;
            }
            return serveBrowsers(new WebSettings(0, true, web.publicUrl()));
        }
    }

    private void every(long periodNanos, LongConsumer task) {
        loop.execute(() -> repeat(new FixedRateTimer(periodNanos, System.nanoTime()), task));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task runs through execute, which reports a failure.
    private void repeat(FixedRateTimer timer, LongConsumer task) {
        // One tick at a time, even when behind, so that requests are read in between.
        long nanosLate = timer.nanosLate(System.nanoTime());
        if (timer.tryTick(System.nanoTime())) {
            loop.execute(() -> task.accept(nanosLate));
        }
        loop.schedule(() -> repeat(timer, task), timer.nanosToNextTick(System.nanoTime()), TimeUnit.NANOSECONDS);
    }

    /** Where other clients find this server: on its network if it is open to that, and otherwise on loopback. */
    public Endpoint address() {
        return new Endpoint(adapter.address().getHostAddress(), port);
    }

    /** The interface that has that address, and that the classic broadcast goes out on. */
    public Adapter adapter() {
        return adapter;
    }

    /** Whether the classic broadcast was asked for, and the system has accepted the interface. */
    public boolean isMulticasting() {
        return multicaster.filter(Multicaster::canMulticast).isPresent();
    }

    /** The address of the browser client, if it is served. */
    public Optional<String> webLink() {
        return webLink;
    }

    /** Runs something on the server's thread, and waits for its result. What it throws is thrown here. */
    public <T> T ask(Function<Server, T> question) {
        return loop.submit(() -> question.apply(server)).syncUninterruptibly().getNow();
    }

    /** Tells the clients, and stops. */
    @Override
    public synchronized void close() {
        if (!loop.isShuttingDown()) {
            loop.submit(this::dismissClients).awaitUninterruptibly();
            loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }

    private void dismissClients() {
        udp.gateway().dismissAll("it was shut down");
        streams.closeAll();
    }
}
