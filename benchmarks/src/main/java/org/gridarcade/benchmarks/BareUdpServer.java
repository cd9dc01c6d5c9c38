package org.gridarcade.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.net.FixedRateTimer;
import org.gridarcade.cycles.protocol.Protocol;

/**
 * The floor for the server's CPU: one thread that only receives and sends. It answers a datagram that starts with a
 * question mark, and sends so many datagrams a second to those that have asked, in a batch every 5 ms.
 */
public final class BareUdpServer {
    private static final int BATCHES_PER_SECOND = 200;

    private BareUdpServer() {}

    public static void main(String[] args) throws IOException {
        double perBatch = Double.parseDouble(args[0]) / BATCHES_PER_SECOND;
        ByteBuffer out = ByteBuffer.allocateDirect(Integer.parseInt(args[1]));
        ByteBuffer in = ByteBuffer.allocateDirect(Protocol.MAX_DATAGRAM_BYTES);
        List<SocketAddress> clients = new ArrayList<>();
        Set<SocketAddress> known = new HashSet<>();
        try (DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET);
                Selector selector = Selector.open()) {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, 4 << 20)
                    .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false)
                    .register(selector, SelectionKey.OP_READ);
            System.out.println("port " + channel.socket().getLocalPort());
            FixedRateTimer timer =
                    new FixedRateTimer(TimeUnit.SECONDS.toNanos(1) / BATCHES_PER_SECOND, System.nanoTime());
            double owed = 0;
            for (int next = 0; channel.isOpen(); ) {
                selector.select(key -> {}, 1 + timer.nanosToNextTick(System.nanoTime()) / 1_000_000);
                for (SocketAddress from = channel.receive(in.clear());
                        from != null;
                        from = channel.receive(in.clear())) {
                    if (in.get(0) == '?') {
                        channel.send(out.clear(), from);
                        if (known.add(from)) {
                            clients.add(from);
                        }
                    }
                }
                while (timer.tryTick(System.nanoTime()) && !clients.isEmpty()) {
                    for (owed += perBatch; owed >= 1; owed--) {
                        next = (next + 1) % clients.size();
                        channel.send(out.clear(), clients.get(next));
                    }
                }
            }
        }
    }
}
