package org.gridarcade.cycles.net;

import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.gridarcade.cycles.protocol.Protocol;

/** Accepts web connections: pages for the browser client, and its WebSocket, which carries one line a message. */
final class WebService extends ChannelInitializer<SocketChannel> {
    static final String SOCKET_PATH = "/ws";

    private static final int IDLE_SECONDS = 10;

    /** A message up to this size is answered, if only to say that it is too long. A longer one ends the connection. */
    private static final int MAX_MESSAGE_BYTES = 8192;

    private static final WebSocketServerProtocolConfig SOCKET = WebSocketServerProtocolConfig.newBuilder()
            .websocketPath(SOCKET_PATH)
            .checkStartsWith(true)
            .maxFramePayloadLength(MAX_MESSAGE_BYTES)
            .dropPongFrames(false)
            .build();

    private final HostPolicy hostPolicy;
    private final StreamConnections streams;
    private final Pages pages = new Pages();
    private final ConnectionLimiter browserLimiter = new ConnectionLimiter(Limits.PAGE_CONNECTIONS_PER_ADDRESS);
    private final ConnectionLimiter proxyLimiter = new ConnectionLimiter(Limits.PEERS);

    WebService(HostPolicy hostPolicy, StreamConnections streams) {
        this.hostPolicy = hostPolicy;
        this.streams = streams;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
    protected void initChannel(SocketChannel channel) {
        InetAddress address = channel.remoteAddress().getAddress();
        ConnectionLimiter connectionLimiter = hostPolicy.isProxy(address) ? proxyLimiter : browserLimiter;
        if (connectionLimiter.enter(address).isPresent()) {
            channel.close();
            return;
        }
        // The connection stops counting here when it ends or becomes a WebSocket, which is counted with TCP's.
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        released.thenRun(() -> connectionLimiter.exit(address));
        channel.closeFuture().addListener(closed -> released.complete(true));
        channel.pipeline()
                .addLast(
                        new ReadTimeoutHandler(IDLE_SECONDS),
                        new HttpServerCodec(),
                        new HttpObjectAggregator(Protocol.MAX_REQUEST_BYTES),
                        new PageHandler(
                                hostPolicy, pages, streams.requests(), client -> upgrade(channel, client, released)));
    }

    private void upgrade(SocketChannel channel, InetAddress client, CompletableFuture<Boolean> released) {
        channel.pipeline()
                .addLast(
                        new ControlFrameGuard(client, streams.requests()),
                        new WebSocketServerProtocolHandler(SOCKET),
                        new MessageAggregator(),
                        new ChannelInboundHandlerAdapter() {
                            @Override
                            public void userEventTriggered(ChannelHandlerContext context, Object event) {
                                if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
                                    released.complete(true);
                                    context.pipeline().remove(this).remove(ReadTimeoutHandler.class);
                                    streams.admit(
                                            channel,
                                            client,
                                            peer -> List.of(
                                                    new WebSocketHeartbeat(peer::hasFeed), new WebSocketCodec()));
                                }
                            }

                            @Override
                            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                                context.close().addListener(closed -> released.complete(true));
                            }
                        });
    }

    /** Joins fragments. Netty closes the connection on a frame that is too long, but not on a message that is. */
    private static final class MessageAggregator extends WebSocketFrameAggregator {
        MessageAggregator() {
            super(MAX_MESSAGE_BYTES);
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The connection ends whether or not the write succeeds.
        protected void handleOversizedMessage(ChannelHandlerContext context, WebSocketFrame oversized) {
            context.writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.MESSAGE_TOO_BIG))
                    .addListener(ChannelFutureListener.CLOSE);
        }
    }
}
