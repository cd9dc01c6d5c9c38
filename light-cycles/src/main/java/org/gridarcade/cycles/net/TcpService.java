package org.gridarcade.cycles.net;

import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import java.util.List;

/** Accepts TCP connections, each of which carries one request or reply a line. */
final class TcpService extends ChannelInitializer<SocketChannel> {
    /** More than a request may have, to leave room for the NULs of a client that sends its whole buffer. */
    static final int MAX_LINE_BYTES = 8192;

    private final StreamConnections streams;

    TcpService(StreamConnections streams) {
        this.streams = streams;
    }

    @Override
    protected void initChannel(SocketChannel channel) {
        channel.pipeline().addLast(new LineBasedFrameDecoder(MAX_LINE_BYTES, true, true));
        streams.admit(channel, channel.remoteAddress().getAddress(), peer -> List.of(new LineCodec()));
    }
}
