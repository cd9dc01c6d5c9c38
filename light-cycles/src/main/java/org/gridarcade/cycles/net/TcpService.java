package org.gridarcade.cycles.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import java.net.InetAddress;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.server.Server;

/** Accepts TCP connections, each of which carries one request or reply a line. */
final class TcpService extends ChannelInitializer<SocketChannel> {
    /** Small reads, one at a time, so that no peer keeps the thread from a frame that is due. */
    private static final int READ_BYTES = 1024;

    private final Server server;
    private final Turnstile turnstile = new Turnstile();
    private final Allowances requests = new Allowances(Limits.REQUESTS_PER_SECOND);

    TcpService(Server server) {
        this.server = server;
    }

    ServerBootstrap bootstrap(EventLoopGroup loop) {
        return new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new FixedRecvByteBufAllocator(READ_BYTES).maxMessagesPerRead(1))
                .childHandler(this);
    }

    @Override
    protected void initChannel(SocketChannel channel) {
        InetAddress address = channel.remoteAddress().getAddress();
        channel.pipeline().addLast(new LineBasedFrameDecoder(Protocol.MAX_REQUEST_BYTES, true, true), new LineCodec());
        ChannelPeer peer = new ChannelPeer(channel, address, server, requests);
        turnstile.enter(address).ifPresentOrElse(peer::dismiss, () -> {
            channel.closeFuture().addListener(closed -> turnstile.exit(address));
            channel.pipeline().addLast(peer);
        });
    }
}
