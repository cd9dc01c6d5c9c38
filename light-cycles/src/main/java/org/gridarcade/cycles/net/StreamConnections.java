package org.gridarcade.cycles.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Server;

/** What TCP and WebSocket connections have in common: the way in to the server, and one set of limits for both. */
final class StreamConnections {
    /** Small reads, one at a time, so that no peer keeps the thread from a frame that is due. */
    private static final int READ_BYTES = 1024;

    private final Server server;
    private final ChannelGroup open = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE);
    private final ConnectionLimiter connectionLimiter;
    private final AddressRateLimiter requests;

    StreamConnections(Server server) {
        this.server = server;
        connectionLimiter = new ConnectionLimiter(server.limits(), Limit.CLIENTS, Limit.ADDRESS_CLIENTS);
        requests = new AddressRateLimiter(server.limits(), Limit.ADDRESS_REQUESTS, TimeUnit.SECONDS);
    }

    static ServerBootstrap bootstrap(EventLoopGroup loop, ChannelHandler service) {
        return new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_SNDBUF, ChannelPeer.SEND_BUFFER_BYTES)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new FixedRecvByteBufAllocator(READ_BYTES).maxMessagesPerRead(1))
                .childHandler(service);
    }

    /** Closes a refused channel after a second. Closing with a request unread would reset it and lose the reason. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
    static void closeSoon(Channel channel) {
        channel.eventLoop().schedule(() -> channel.close(), 1, TimeUnit.SECONDS);
    }

    AddressRateLimiter requests() {
        return requests;
    }

    /**
     * Connects a channel to the server, or tells it why not.
     *
     * @param handlers makes the handlers that turn what the channel carries into lines and back
     */
    void admit(Channel channel, InetAddress address, Function<ChannelPeer, List<ChannelHandler>> handlers) {
        ChannelPeer peer = new ChannelPeer(channel, address, server, requests);
        open.add(channel);
        handlers.apply(peer).forEach(channel.pipeline()::addLast);
        channel.pipeline().addLast(peer);
        connectionLimiter
                .enter(address)
                .ifPresentOrElse(
                        peer::turnAway,
                        () -> channel.closeFuture().addListener(closed -> connectionLimiter.exit(address)));
    }

    /** Stopping the event loop would close the channels too, but without a WebSocket's closing frame. */
    @SuppressWarnings("FutureReturnValueIgnored") // Any that is slow to close goes with the event loop.
    void closeAll() {
        open.close();
    }
}
