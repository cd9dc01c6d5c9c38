package org.gridarcade.cycles.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;

/** Tells a browser whose connection is past a limit why it gets no page. */
final class RefusedPageHandler extends SimpleChannelInboundHandler<Object> {
    private final String reason;

    RefusedPageHandler(String reason) {
        this.reason = reason;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest) {
            PageHandler.refuse(context, HttpResponseStatus.SERVICE_UNAVAILABLE, reason);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
