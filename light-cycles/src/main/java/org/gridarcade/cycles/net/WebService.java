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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;
import org.gridarcade.cycles.server.Server;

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
            // WebSocketCodec does it, because Netty would not count its own close frame and would send a second.
            .closeOnProtocolViolation(false)
            .build();

    private final HostPolicy hostPolicy;
    private final StreamConnections streams;
    private final Pages pages;
    private final AddressRateLimiter pageRequests;
    private final ConnectionLimiter browserLimiter;
    private final ConnectionLimiter proxyLimiter;

    WebService(HostPolicy hostPolicy, StreamConnections streams, Server server) {
        Limits limits = server.limits();
        this.hostPolicy = hostPolicy;
        this.streams = streams;
        pages = new Pages(server);
        pageRequests = new AddressRateLimiter(limits, Limit.PAGE_REQUESTS, TimeUnit.MINUTES);
        browserLimiter = new ConnectionLimiter(limits, Limit.PAGE_CONNECTIONS, Limit.ADDRESS_PAGE_CONNECTIONS);
        proxyLimiter = new ConnectionLimiter(limits, Limit.PAGE_CONNECTIONS, Limit.PAGE_CONNECTIONS);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Releasing a connection cannot fail.
    protected void initChannel(SocketChannel channel) {
        InetAddress address = channel.remoteAddress().getAddress();
        ConnectionLimiter connectionLimiter = hostPolicy.isProxy(address) ? proxyLimiter : browserLimiter;
        Optional<String> refusal = connectionLimiter.enter(address);
        if (refusal.isPresent()) {
            channel.pipeline().addLast(new HttpServerCodec(), new RefusedPageHandler(refusal.get()));
            StreamConnections.closeSoon(channel);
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
                        new PageHandler(hostPolicy, pages, pageRequests, client -> upgrade(channel, client, released)));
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
