package org.gridarcade.cycles.net;

import io.netty.channel.IoEventLoopGroup;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.List;
import org.gridarcade.cycles.server.Server;

/** Passes datagrams between the server's UDP sockets and its {@link DatagramGateway}. */
final class UdpService {
    private final DatagramGateway gateway;
    private List<UdpSocket> sockets = List.of();

    UdpService(Server server) {
        gateway = new DatagramGateway(server, this::send, System::nanoTime, new SecureRandom());
    }

    DatagramGateway gateway() {
        return gateway;
    }

    /** Starts to answer on these sockets, of which the first takes IPv4 and the last IPv6. */
    void serve(List<UdpSocket> bound, IoEventLoopGroup loop) {
        sockets = bound;
        bound.forEach(socket -> socket.receiveOn(loop, gateway::receive));
    }

    private void send(InetSocketAddress recipient, String datagram) {
        try {
            sockets.get(recipient.getAddress() instanceof Inet4Address ? 0 : sockets.size() - 1)
                    .send(datagram, recipient);
        } catch (IOException e) {
            // A datagram that cannot be sent is lost, like any other may be.
        }
    }
}
