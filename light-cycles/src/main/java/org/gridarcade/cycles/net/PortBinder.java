package org.gridarcade.cycles.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;

/**
 * Binds ports: on every address of the computer, or on loopback alone, with IPv6 where there is any. Each method
 * returns the port's sockets with the one that takes IPv4 first, or throws with the cause and the remedy.
 */
final class PortBinder {
    private static final int FREE_PORT_TRIES = 20;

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
        Binding<Channel> binding = local -> listen(service, local);
        return explain(
                () -> bind(binding, PortBinder::of, listener -> listener.close().awaitUninterruptibly(), port),
                what + " " + port,
                option);
    }

    List<UdpSocket> bindUdp(int port) throws IOException {
        return explain(
                () -> bind(UdpSocket::bind, UdpSocket::port, UdpSocket::close, port), "UDP port " + port, "--port");
    }

    private static Channel listen(ServerBootstrap service, InetSocketAddress local) throws IOException {
        if (local.getAddress().isAnyLocalAddress()) {
            // macOS and Windows would share the port with a program on loopback, which would get the host's browser.
            for (InetAddress loopback : loopbacks()) {
                new ServerSocket(local.getPort(), 1, loopback).close();
            }
        }
        ChannelFuture bound = service.bind(local).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(bound.cause().getMessage(), bound.cause());
        }
        return bound.channel();
    }

    /** A port is ours only if it is so in both IP versions, since {@code localhost} may mean either. */
    private <T> List<T> bind(Binding<T> binding, ToIntFunction<T> portOf, IOConsumer<T> close, int port)
            throws IOException {
        for (int tries = 1; ; tries++) {
            T first = binding.bind(lan ? new InetSocketAddress(port) : new InetSocketAddress(NetUtil.LOCALHOST4, port));
            if (lan || !loopbacks().contains(NetUtil.LOCALHOST6)) {
                return List.of(first);
            }
            try {
                return List.of(
                        first, binding.bind(new InetSocketAddress(NetUtil.LOCALHOST6, portOf.applyAsInt(first))));
            } catch (IOException e) {
                close.accept(first);
                if (port != 0 || tries == FREE_PORT_TRIES) {
                    throw e;
                }
            }
        }
    }

    private static List<InetAddress> loopbacks() throws IOException {
        return NetworkInterface.getByInetAddress(NetUtil.LOCALHOST6) == null
                ? List.of(NetUtil.LOCALHOST4)
                : List.of(NetUtil.LOCALHOST4, NetUtil.LOCALHOST6);
    }

    private static <T> T explain(IOSupplier<T> binding, String port, String option) throws BindException {
        try {
            return binding.get();
        } catch (IOException e) {
            throw new BindException("cannot listen on " + port + " (" + e.getMessage()
                    + "): if it is in use, stop the other server; or choose another port with " + option);
        }
    }

    static int of(Channel channel) {
        return ((InetSocketAddress) channel.localAddress()).getPort();
    }
}
