package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.IoEventLoopGroup;
import io.netty.channel.nio.NioIoOps;
import io.netty.channel.nio.NioSelectableChannelIoHandle;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.function.BiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.gridarcade.cycles.protocol.Protocol;

/**
 * One of the server's UDP sockets. It runs on Netty's event loop but has no pipeline: a datagram needs no framing or
 * queue, and at 50,000 a second a pipeline's buffers take several percent of the server's time.
 */
final class UdpSocket implements DatagramSender {
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;
    private static final int MIN_BUFFER_BYTES = 64 << 10;

    /** A millisecond or two of work: few enough not to delay a frame, and more than a slot of rooms causes. */
    private static final int READS_AT_ONCE = 256;

    private final DatagramChannel channel;
    private final ByteBuffer received = ByteBuffer.allocate(Protocol.MAX_DATAGRAM_BYTES);

    private UdpSocket(DatagramChannel channel) {
        this.channel = channel;
    }

    static UdpSocket bind(InetSocketAddress local) throws IOException {
        InetAddress address = local.getAddress();
        // The wildcard socket serves both IP versions. Loopback has one of each, and multicast needs IPv4's.
        DatagramChannel channel = address instanceof Inet4Address && !address.isAnyLocalAddress()
                ? DatagramChannel.open(StandardProtocolFamily.INET)
                : DatagramChannel.open();
        try {
            enlarge(bytes -> channel.setOption(StandardSocketOptions.SO_RCVBUF, bytes));
            enlarge(bytes -> channel.setOption(StandardSocketOptions.SO_SNDBUF, bytes));
            channel.setOption(StandardSocketOptions.SO_BROADCAST, address.isAnyLocalAddress())
                    .bind(local)
                    .configureBlocking(false);
        } catch (IOException | UnsupportedAddressTypeException e) {
            channel.close();
            throw new IOException(e.getMessage(), e);
        }
        return new UdpSocket(channel);
    }

    /** Asks for less and less, because the BSDs refuse a buffer above their limit, where Linux gives what it can. */
    static void enlarge(IOConsumer<Integer> setBufferSize) {
        for (int bytes = SOCKET_BUFFER_BYTES; bytes >= MIN_BUFFER_BYTES; bytes /= 2) {
            try {
                setBufferSize.accept(bytes);
                return;
            } catch (IOException refused) {
                // If every size is refused, the system's own stands.
            }
        }
    }

    void close() throws IOException {
        channel.close();
    }

    int port() {
        return channel.socket().getLocalPort();
    }

    /** Passes each datagram and its sender on, in the loop's thread. The socket closes when the loop ends. */
    @SuppressWarnings("try") // Netty declares that closing its handle may throw anything.
    void receiveOn(IoEventLoopGroup loop, BiConsumer<InetSocketAddress, String> receiver) {
        NioSelectableChannelIoHandle<DatagramChannel> handle = new NioSelectableChannelIoHandle<>(channel) {
            @Override
            protected void handle(DatagramChannel readable, SelectionKey key) {
                receiveWaiting(receiver);
            }
        };
        loop.submit(() -> loop.register(handle).getNow().submit(NioIoOps.READ)).syncUninterruptibly();
    }

    private void receiveWaiting(BiConsumer<InetSocketAddress, String> receiver) {
        try {
            for (int i = 0;
                    i < READS_AT_ONCE && channel.receive(received.clear()) instanceof InetSocketAddress from;
                    i++) {
                receiver.accept(from, new String(received.array(), 0, received.position(), UTF_8));
            }
        } catch (IOException e) {
            // An unreachable client or a firewall is no reason to stop, or to fill the console.
        } catch (RuntimeException | Error e) {
            // If this reached the loop, it would pause or end every room.
            System.getLogger(UdpSocket.class.getName()).log(System.Logger.Level.WARNING, "a request failed", e);
        }
    }

    @Override
    public void send(String datagram, InetSocketAddress recipient) throws IOException {
        channel.send(ByteBuffer.wrap(datagram.getBytes(UTF_8)), recipient);
    }

    @Override
    public void multicastOn(NetworkInterface networkInterface) throws IOException {
        channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, networkInterface)
                .setOption(StandardSocketOptions.IP_MULTICAST_TTL, 1);
    }
}
