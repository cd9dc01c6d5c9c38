package org.gridarcade.cycles.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Collectors;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.lan.MulticastGroups;
import org.jspecify.annotations.Nullable;

/** UDP to a server on the network, served by a thread of its own. */
final class UdpTransport implements Transport {
    private static final int QUEUE_PACKETS = 1024;
    private static final int MAX_READS_AT_ONCE = 64;
    private static final long CLOSE_WAIT_MILLIS = 200;

    private final Endpoint server;
    private final Endpoint group;
    private final BlockingQueue<String> outbox = new ArrayBlockingQueue<>(QUEUE_PACKETS);
    private final BlockingQueue<Packet> inbox = new ArrayBlockingQueue<>(QUEUE_PACKETS);
    private final Thread thread = new Thread(this::run, "cycles-client-network");
    private volatile @Nullable Selector selector;
    private volatile boolean wantsGroup;
    private volatile boolean closed;
    private volatile Optional<String> sendError = Optional.empty();

    // The rest belongs to the network thread.
    private final ByteBuffer buffer = ByteBuffer.allocate(2048);
    private Set<InetAddress> ownAddresses = Set.of();

    /** A name may stand for several addresses. All are tried, and the first to answer is kept. */
    private List<InetAddress> candidates = List.of();

    private final Set<InetAddress> serverAddresses = new HashSet<>();

    private UdpTransport(Endpoint server, Endpoint group) {
        this.server = server;
        this.group = group;
    }

    static UdpTransport open(Endpoint server, Endpoint group) {
        UdpTransport transport = new UdpTransport(server, group);
        transport.thread.setDaemon(true);
        transport.thread.start();
        return transport;
    }

    @Override
    public String server() {
        return server.toString();
    }

    @Override
    public void send(String datagram) {
        if (outbox.offer(datagram)) {
            wake();
        }
    }

    @Override
    public Optional<String> sendError() {
        return sendError;
    }

    @Override
    public Optional<Packet> poll() {
        return Optional.ofNullable(inbox.poll());
    }

    @Override
    public void joinGroup() {
        wantsGroup = true;
        wake();
    }

    /** Waits a moment for queued datagrams to be sent, since the program may be about to end. */
    @Override
    public void close() {
        closed = true;
        wake();
        try {
            thread.join(selector == null ? 1 : CLOSE_WAIT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void wake() {
        Selector open = selector;
        if (open != null) {
            open.wakeup();
        }
    }

    private void run() {
        try (Selector opened = Selector.open();
                DatagramChannel unicast = DatagramChannel.open();
                DatagramChannel multicast = DatagramChannel.open(StandardProtocolFamily.INET)) {
            candidates = List.of(InetAddress.getAllByName(server.host()));
            serverAddresses.addAll(candidates);
            unicast.configureBlocking(false).register(opened, SelectionKey.OP_READ);
            selector = opened;
            while (!closed) {
                if (wantsGroup && !multicast.isRegistered()) {
                    join(multicast);
                    multicast.configureBlocking(false).register(opened, SelectionKey.OP_READ);
                }
                sendAll(unicast);
                opened.select(key -> receiveAll(
                        (DatagramChannel) key.channel(), key.channel().equals(multicast)));
            }
            sendAll(unicast);
        } catch (UnknownHostException e) {
            inbox.add(new Packet(Source.FAILURE, "No computer is called " + server.host() + ". Check the spelling."));
        } catch (IOException | UncheckedIOException e) {
            inbox.clear();
            inbox.add(new Packet(Source.FAILURE, "The network cannot be used: " + e.getMessage()));
        }
    }

    private void join(DatagramChannel multicast) throws IOException {
        List<Adapter> adapters = Adapter.all();
        ownAddresses = adapters.stream().map(Adapter::address).collect(Collectors.toSet());
        MulticastGroups.join(multicast, group, adapters);
    }

    private void sendAll(DatagramChannel unicast) {
        for (String datagram = outbox.poll(); datagram != null; datagram = outbox.poll()) {
            sendError = sendToCandidates(unicast, datagram);
        }
    }

    /** Returns the error if no address could be sent to. That ends nothing: a network may be down for a moment. */
    private Optional<String> sendToCandidates(DatagramChannel unicast, String datagram) {
        List<String> errors = new ArrayList<>();
        for (InetAddress address : candidates) {
            try {
                unicast.send(UTF_8.encode(datagram), new InetSocketAddress(address, server.port()));
            } catch (IOException e) {
                errors.add(String.valueOf(e.getMessage()));
            } catch (UnsupportedAddressTypeException e) {
                errors.add("it has no IPv6");
            }
        }
        return errors.size() == candidates.size() ? errors.stream().findFirst() : Optional.empty();
    }

    private void receiveAll(DatagramChannel channel, boolean isGroup) {
        try {
            for (int i = 0; i < MAX_READS_AT_ONCE; i++) {
                if (!(channel.receive(buffer.clear()) instanceof InetSocketAddress sender)) {
                    return;
                }
                String text = UTF_8.decode(buffer.flip()).toString();
                Optional<Source> source = isGroup ? broadcastSource(sender) : replySource(sender);
                if (source.isPresent() && !inbox.offer(new Packet(source.get(), text))) {
                    return;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A computer with several addresses may answer from another than the one asked, so only the port must match. */
    private Optional<Source> replySource(InetSocketAddress sender) {
        if (sender.getPort() != server.port()) {
            return Optional.empty();
        }
        if (candidates.size() > 1 && candidates.contains(sender.getAddress())) {
            candidates = List.of(sender.getAddress());
        }
        return Optional.of(Source.SERVER);
    }

    private Optional<Source> broadcastSource(InetSocketAddress sender) {
        boolean sameHost = serverAddresses.contains(sender.getAddress())
                || (isOwn(sender.getAddress()) && serverAddresses.stream().anyMatch(this::isOwn));
        // The broadcast is IPv4, so a server that is known only by IPv6 cannot be recognised by its address.
        if (!sameHost && serverAddresses.stream().anyMatch(Inet4Address.class::isInstance)) {
            return Optional.empty();
        }
        return Optional.of(
                sameHost && sender.getPort() == server.port() ? Source.SERVER_BROADCAST : Source.HOST_BROADCAST);
    }

    private boolean isOwn(InetAddress address) {
        return address.isLoopbackAddress() || address.isAnyLocalAddress() || ownAddresses.contains(address);
    }
}
