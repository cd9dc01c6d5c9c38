package org.gridarcade.cycles.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.util.function.BooleanSupplier;

/**
 * Pings a silent client of the feed, and closes its connection if it stays silent, because a phone that leaves the
 * network closes nothing. A browser answers pings even for a page in the background.
 */
final class WebSocketHeartbeat extends IdleStateHandler {
    private static final int MAX_SILENT_SECONDS = 5;

    private final BooleanSupplier hasFeed;
    private int silentSeconds;

    WebSocketHeartbeat(BooleanSupplier hasFeed) {
        super(/* readerIdleTimeSeconds= */ 1, 0, 0);
        this.hasFeed = hasFeed;
    }

    /** False once a ping has gone unanswered for a second. */
    boolean isAnswered() {
        return silentSeconds < 2;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
        silentSeconds = 0;
        super.channelRead(context, message);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A ping that cannot be sent counts as unanswered.
    protected void channelIdle(ChannelHandlerContext context, IdleStateEvent event) {
        silentSeconds++;
        if (!hasFeed.getAsBoolean()) {
            return;
        }
        if (silentSeconds >= MAX_SILENT_SECONDS) {
            context.close();
        } else {
            context.writeAndFlush(new PingWebSocketFrame());
        }
    }
}
