package org.gridarcade.cycles.net;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.Consumer;
import org.gridarcade.cycles.server.RequestRefusedException;

/** Answers a web connection's HTTP requests, until one of them makes it a WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored") // A write or close that fails ends the channel.
final class PageHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final int MAX_UNREAD_BYTES = 128 << 10;
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self' ws://%1$s wss://%1$s; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final HostPolicy hostPolicy;
    private final Pages pages;
    private final AddressRateLimiter requests;
    private final Consumer<InetAddress> upgrade;

    /**
     * A handler for one connection.
     *
     * @param upgrade readies the pipeline for a WebSocket from a client's address
     */
    PageHandler(HostPolicy hostPolicy, Pages pages, AddressRateLimiter requests, Consumer<InetAddress> upgrade) {
        this.hostPolicy = hostPolicy;
        this.pages = pages;
        this.requests = requests;
        this.upgrade = upgrade;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        String host = request.headers().get(HttpHeaderNames.HOST, "");
        InetAddress client = hostPolicy.clientAddress(
                ((InetSocketAddress) context.channel().remoteAddress()).getAddress(),
                request.headers().getAll("X-Forwarded-For"));
        if (request.decoderResult().isFailure()) {
            refuse(context, HttpResponseStatus.BAD_REQUEST, "That is not a request that this server can read.");
        } else if (!requests.take(client, 1, System.nanoTime())) {
            refuse(context, HttpResponseStatus.TOO_MANY_REQUESTS, requests.reason());
        } else if (!hostPolicy.isOwnHost(host)) {
            refuse(
                    context,
                    HttpResponseStatus.FORBIDDEN,
                    "That is not this server's name. Use its address, or --web-url.");
        } else if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            refuse(context, HttpResponseStatus.METHOD_NOT_ALLOWED, "This server takes only GET and HEAD.");
        } else if (!new QueryStringDecoder(request.uri()).rawPath().equals(WebService.SOCKET_PATH)) {
            serve(context, request, host, client);
        } else if (!hostPolicy.isOwnOrigin(request.headers().get(HttpHeaderNames.ORIGIN), host)) {
            refuse(context, HttpResponseStatus.FORBIDDEN, "Only this server's own page may open its WebSocket.");
        } else if (!request.headers().containsValue(HttpHeaderNames.UPGRADE, "websocket", true)
                // Without a version Netty would answer in a draft of the protocol that frames differently.
                || !request.headers().contains(HttpHeaderNames.SEC_WEBSOCKET_VERSION)) {
            refuse(context, HttpResponseStatus.BAD_REQUEST, "This path is for a WebSocket.");
        } else {
            upgrade.accept(client);
            context.fireChannelRead(request.retain());
            context.pipeline().remove(this);
        }
    }

    private void serve(ChannelHandlerContext context, FullHttpRequest request, String host, InetAddress client) {
        try {
            String link = hostPolicy.link(((InetSocketAddress) context.channel().localAddress()).getPort());
            Pages.Page page = pages.find(new QueryStringDecoder(request.uri()), link, client);
            send(
                    context,
                    page,
                    hostPolicy.authority(host),
                    page.status().equals(HttpResponseStatus.OK) && HttpUtil.isKeepAlive(request));
        } catch (RequestRefusedException e) {
            refuse(context, HttpResponseStatus.TOO_MANY_REQUESTS, String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException e) {
            refuse(context, HttpResponseStatus.BAD_REQUEST, "That link cannot be read.");
        }
    }

    static void refuse(ChannelHandlerContext context, HttpResponseStatus status, String reason) {
        send(context, Pages.Page.refusal(status, reason), "localhost", false);
    }

    private static void send(ChannelHandlerContext context, Pages.Page page, String host, boolean keepAlive) {
        // A peer that asks for more without reading what it has is not waited for.
        if (context.channel().bytesBeforeWritable() > MAX_UNREAD_BYTES) {
            context.close();
            return;
        }
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, page.status(), ByteBufUtil.writeUtf8(context.alloc(), page.body()));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, page.type())
                .set(HttpHeaderNames.CONTENT_LENGTH, response.content().readableBytes())
                // Older Safaris do not count a WebSocket as 'self'. A policy cannot name an IPv6 address.
                .set(
                        HttpHeaderNames.CONTENT_SECURITY_POLICY,
                        POLICY.formatted(host.startsWith("[") ? "localhost" : host))
                .set(HttpHeaderNames.ALLOW, "GET, HEAD")
                .set(HttpHeaderNames.CACHE_CONTROL, "no-cache")
                .set("X-Content-Type-Options", "nosniff")
                .set("Referrer-Policy", "same-origin");
        page.fileName()
                .ifPresent(name -> response.headers()
                        .set(HttpHeaderNames.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\""));
        HttpUtil.setKeepAlive(response, keepAlive);
        context.writeAndFlush(response)
                .addListener(keepAlive ? ChannelFutureListener.CLOSE_ON_FAILURE : ChannelFutureListener.CLOSE);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
