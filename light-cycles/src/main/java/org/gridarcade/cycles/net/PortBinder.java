package org.gridarcade.cycles.net;

import io.netty.bootstrap.AbstractBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Function;

/** Binds ports: on every address of the computer, or on loopback alone, with IPv6 where there is any. */
final class PortBinder {
    private final boolean lan;

    PortBinder(boolean lan) {
        this.lan = lan;
    }

    /**
     * Binds a port, and returns its channels with the one that takes IPv4 first.
     *
     * @param what names the port in a failure, such as "TCP port"
     * @param option the option with which the user can choose another
     * @throws IOException with the cause and the remedy
     */
    List<Channel> bind(Function<InetAddress, AbstractBootstrap<?, ?>> service, int port, String what, String option)
            throws IOException {
        InetAddress address = lan ? new InetSocketAddress(0).getAddress() : NetUtil.LOCALHOST4;
        ChannelFuture first = service.apply(address).bind(address, port).awaitUninterruptibly();
        if (!first.isSuccess()) {
            throw new IOException(
                    "cannot listen on " + what + " " + port + " ("
                            + first.cause().getMessage()
                            + "): if it is in use, stop the other server; or choose another port with " + option,
                    first.cause());
        }
        if (lan) {
            return List.of(first.channel());
        }
        // A computer without IPv6 has no clients that need it, so this may fail.
        ChannelFuture second = service.apply(NetUtil.LOCALHOST6)
                .bind(NetUtil.LOCALHOST6, of(first.channel()))
                .awaitUninterruptibly();
        return second.isSuccess() ? List.of(first.channel(), second.channel()) : List.of(first.channel());
    }

    static int of(Channel channel) {
        return ((InetSocketAddress) channel.localAddress()).getPort();
    }
}
