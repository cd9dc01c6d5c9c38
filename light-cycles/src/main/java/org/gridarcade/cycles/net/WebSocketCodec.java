package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.List;

/** Turns a WebSocket's text messages into lines and back. */
final class WebSocketCodec extends MessageToMessageCodec<WebSocketFrame, String> {
    WebSocketCodec() {
        super(WebSocketFrame.class, String.class);
    }

    @Override
    protected void encode(ChannelHandlerContext context, String line, List<Object> out) {
        out.add(new TextWebSocketFrame(line));
    }

    @Override
    protected void decode(ChannelHandlerContext context, WebSocketFrame frame, List<Object> out) {
        if (!(frame instanceof PongWebSocketFrame)) {
            out.add(frame.content().toString(UTF_8));
        }
    }

    /** Says what was wrong with a frame. The next handler closes the connection. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The connection ends whether or not the write succeeds.
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof CorruptedWebSocketFrameException violation) {
            context.writeAndFlush(new CloseWebSocketFrame(violation.closeStatus()));
        }
        context.fireExceptionCaught(cause);
    }
}
