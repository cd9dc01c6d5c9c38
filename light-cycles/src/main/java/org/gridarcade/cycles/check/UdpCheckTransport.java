package org.gridarcade.cycles.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.lan.MulticastGroups;

/** Plain UDP to a server and its multicast group, in real time and on the caller's thread. */
public final class UdpCheckTransport implements CheckTransport, Closeable {
    private static final int CONNECT_MILLIS = 2000;

    private final long startNanos = System.nanoTime();
    private final ByteBuffer buffer = ByteBuffer.allocate(65_536);
    private final InetSocketAddress server;
    private final Selector selector;
    private final DatagramChannel unicast;
    private final DatagramChannel multicast;

    public UdpCheckTransport(Endpoint server, Endpoint group) throws IOException {
        this.server = server.resolve();
        if (this.server.isUnresolved()) {
            throw new IOException("no computer is called " + server.host() + ": check the spelling");
        }
        selector = Selector.open();
        unicast = DatagramChannel.open();
        multicast = DatagramChannel.open(StandardProtocolFamily.INET);
        try {
            unicast.bind(null).configureBlocking(false).register(selector, SelectionKey.OP_READ);
            multicast.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            MulticastGroups.join(multicast, group, Adapter.all());
        } catch (IOException e) {
            close();
            throw new IOException("cannot listen to the group " + group + ": " + e.getMessage(), e);
        }
    }

    @Override
    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }

    @Override
    public void send(String request) {
        try {
            unicast.send(UTF_8.encode(request), server);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot send to " + server.getHostString() + ": " + e.getMessage(), e);
        }
    }

    @Override
    public boolean acceptsTcp() {
        try (Socket socket = new Socket()) {
            socket.connect(server, CONNECT_MILLIS);
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    @Override
    public Optional<Incoming> receive(long untilMillis) {
        try {
            Optional<Incoming> datagram = poll();
            for (long left = untilMillis - millis(); datagram.isEmpty() && left > 0; left = untilMillis - millis()) {
                selector.select(ready -> {}, left);
                datagram = poll();
            }
            return datagram;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An answer may come from any address and port, since a server may answer from a socket of its choice. */
    private Optional<Incoming> poll() throws IOException {
        if (unicast.receive(buffer.clear()) != null) {
            return Optional.of(new Answer(text()));
        }
        if (multicast.receive(buffer.clear()) instanceof InetSocketAddress sender) {
            return Optional.of(new Multicast(sender.getAddress().getHostAddress(), text()));
        }
        return Optional.empty();
    }

    private String text() {
        return UTF_8.decode(buffer.flip()).toString();
    }

    @Override
    public void close() throws IOException {
        try (unicast;
                multicast) {
            selector.close();
        }
    }
}
