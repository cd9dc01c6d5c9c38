package org.gridarcade.cycles.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Binds ports: on every address of the computer, or on loopback alone, with IPv6 where there is any. Each method
 * returns the port's sockets with the one that takes IPv4 first, or throws with the cause and the remedy.
 */
final class PortBinder {
    private final boolean lan;

    private interface Binding<T> {
        T bind(InetSocketAddress local) throws IOException;
    }

    PortBinder(boolean lan) {
        this.lan = lan;
    }

    /**
     * Listens for connections.
     *
     * @param what names the port in a failure, such as "web port"
     * @param option the option with which the user can choose another
     */
    List<Channel> bindTcp(ServerBootstrap service, int port, String what, String option) throws IOException {
        return bind(local -> listen(service, local), PortBinder::of, port, what, option);
    }

    List<UdpSocket> bindUdp(int port) throws IOException {
        return bind(UdpSocket::bind, UdpSocket::port, port, "UDP port", "--port");
    }

    private static Channel listen(ServerBootstrap service, InetSocketAddress local) throws IOException {
        ChannelFuture bound = service.bind(local).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(bound.cause().getMessage(), bound.cause());
        }
        return bound.channel();
    }

    private <T> List<T> bind(Binding<T> binding, ToIntFunction<T> portOf, int port, String what, String option)
            throws IOException {
        T first;
        try {
            first = binding.bind(lan ? new InetSocketAddress(port) : new InetSocketAddress(NetUtil.LOCALHOST4, port));
        } catch (IOException e) {
            throw new IOException(
                    "cannot listen on " + what + " " + port + " (" + e.getMessage()
                            + "): if it is in use, stop the other server; or choose another port with " + option,
                    e);
        }
        if (lan) {
            return List.of(first);
        }
        try {
            return List.of(first, binding.bind(new InetSocketAddress(NetUtil.LOCALHOST6, portOf.applyAsInt(first))));
        } catch (IOException e) {
            // A computer without IPv6 has no clients that need it.
            return List.of(first);
        }
    }

    static int of(Channel channel) {
        return ((InetSocketAddress) channel.localAddress()).getPort();
    }
}
