package org.gridarcade.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.gridarcade.cycles.protocol.Protocol;

/** The least that a UDP server can do: the floor for reply times. */
public final class EchoServer {
    private EchoServer() {}

    public static void main(String[] args) throws IOException {
        try (DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET)) {
            channel.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            System.out.println("port " + channel.socket().getLocalPort());
            ByteBuffer buffer = ByteBuffer.allocateDirect(Protocol.MAX_DATAGRAM_BYTES);
            while (channel.isOpen()) {
                SocketAddress sender = channel.receive(buffer.clear());
                channel.send(buffer.flip(), sender);
            }
        }
    }
}
