package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Turns a WebSocket's text messages into lines and back. A phone that leaves the network closes nothing, so a client of
 * the feed is pinged, which a browser answers even for a page in the background.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A ping that fails is a ping that is not answered.
final class MessageCodec extends MessageToMessageCodec<WebSocketFrame, String> {
    private static final int MAX_SILENT_SECONDS = 5;

    private final BooleanSupplier hasFeed;
    private int silentSeconds;

    MessageCodec(BooleanSupplier hasFeed) {
        super(WebSocketFrame.class, String.class);
        this.hasFeed = hasFeed;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        Future<?> watch = context.executor().scheduleAtFixedRate(() -> checkPulse(context), 1, 1, TimeUnit.SECONDS);
        context.channel().closeFuture().addListener(closed -> watch.cancel(false));
    }

    private void checkPulse(ChannelHandlerContext context) {
        if (!hasFeed.getAsBoolean()) {
            return;
        }
        if (++silentSeconds >= MAX_SILENT_SECONDS) {
            context.close();
        } else if (silentSeconds > 1) {
            context.writeAndFlush(new PingWebSocketFrame());
        }
    }

    @Override
    protected void encode(ChannelHandlerContext context, String line, List<Object> out) {
        out.add(new TextWebSocketFrame(line));
    }

    @Override
    protected void decode(ChannelHandlerContext context, WebSocketFrame frame, List<Object> out) {
        silentSeconds = 0;
        if (!(frame instanceof PongWebSocketFrame)) {
            out.add(frame.content().toString(UTF_8));
        }
    }
}
