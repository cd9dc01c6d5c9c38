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
import java.util.function.Function;
import org.gridarcade.cycles.server.Server;

/** What TCP and WebSocket connections have in common: the way in to the server, and one set of limits for both. */
final class StreamConnections {
    /** Small reads, one at a time, so that no peer keeps the thread from a frame that is due. */
    private static final int READ_BYTES = 1024;

    private final Server server;
    private final ChannelGroup open = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE);
    private final ConnectionLimiter connectionLimiter = new ConnectionLimiter(Limits.PEERS_PER_ADDRESS);
    private final AddressRateLimiter requests = new AddressRateLimiter(Limits.REQUESTS_PER_SECOND);

    StreamConnections(Server server) {
        this.server = server;
    }

    static ServerBootstrap bootstrap(EventLoopGroup loop, ChannelHandler service) {
        return new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new FixedRecvByteBufAllocator(READ_BYTES).maxMessagesPerRead(1))
                .childHandler(service);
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
                        peer::dismiss,
                        () -> channel.closeFuture().addListener(closed -> connectionLimiter.exit(address)));
    }

    /** Stopping the event loop would close the channels too, but without a WebSocket's closing frame. */
    @SuppressWarnings("FutureReturnValueIgnored") // Any that is slow to close goes with the event loop.
    void closeAll() {
        open.close();
    }
}
