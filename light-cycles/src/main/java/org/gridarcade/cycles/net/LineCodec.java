package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageCodec;
import java.util.List;
import java.util.regex.Pattern;
import org.gridarcade.cycles.protocol.ProtocolException;

/** Turns the lines of a TCP stream into text, and text into lines. */
final class LineCodec extends MessageToMessageCodec<ByteBuf, String> {
    /** Matches the Host header too, because a web page can make the request line so long that it is discarded. */
    private static final Pattern HTTP_REQUEST = Pattern.compile("(POST|PUT) /\\S* HTTP/1\\.[01]|(?i:host):.*");

    LineCodec() {
        super(ByteBuf.class, String.class);
    }

    @Override
    protected void encode(ChannelHandlerContext context, String text, List<Object> out) {
        out.add(ByteBufUtil.writeUtf8(context.alloc(), text + "\n"));
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
        String line = bytes.toString(UTF_8);
        // Any web page can make a browser post to this port, with requests hidden in the body.
        if (HTTP_REQUEST.matcher(line).matches()) {
            throw new ProtocolException("this port does not speak HTTP");
        }
        if (context.channel().isActive()) {
            out.add(line);
        }
    }
}
