package org.gridarcade.cycles.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import java.net.InetAddress;

/** Closes a WebSocket that pings too often. Netty answers pings itself, so no other limit counts them. */
final class ControlFrameGuard extends ChannelInboundHandlerAdapter {
    private final InetAddress address;
    private final AddressRateLimiter requests;

    ControlFrameGuard(InetAddress address, AddressRateLimiter requests) {
        this.address = address;
        this.requests = requests;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof PingWebSocketFrame ping
                && !(context.channel().isWritable() && requests.take(address, 1, System.nanoTime()))) {
            ping.release();
            context.close();
        } else {
            context.fireChannelRead(message);
        }
    }
}
