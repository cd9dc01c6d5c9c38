package org.gridarcade.cycles.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.Server;

/** Joins a Netty channel that carries lines to the server, within the limits. The pipeline does the framing. */
@SuppressWarnings("FutureReturnValueIgnored") // A write or close that fails ends the channel, which is then handled.
final class ChannelPeer extends SimpleChannelInboundHandler<String> implements Peer {
    private static final long REST_MILLIS = 50;
    private static final long STALL_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Channel channel;
    private final InetAddress address;
    private final AddressRateLimiter requests;
    private final Server.Connection connection;
    private long stalledSince;
    private boolean reading;
    private boolean resting;

    ChannelPeer(Channel channel, InetAddress address, Server server, AddressRateLimiter requests) {
        this.channel = channel;
        this.address = address;
        this.requests = requests;
        connection = server.connect(this);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, String line) {
        reading = true;
        if (requests.take(address, 1, System.nanoTime())) {
            connection.handle(line);
        } else {
            send(List.of(connection.text(Limits.TOO_FAST)));
            rest();
        }
    }

    boolean hasFeed() {
        return connection.hasFeed();
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        reading = false;
        context.flush();
    }

    /** Even refusing takes time, so a peer that floods is not listened to for a moment. */
    private void rest() {
        if (!resting) {
            resting = true;
            updateReading();
            channel.eventLoop()
                    .schedule(
                            () -> {
                                resting = false;
                                updateReading();
                            },
                            REST_MILLIS,
                            TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        stalledSince = System.nanoTime();
        updateReading();
    }

    /** A peer that does not read its replies is not listened to either, so they cannot pile up. */
    private void updateReading() {
        channel.config().setAutoRead(!resting && channel.isWritable());
    }

    @Override
    public void send(List<String> lines) {
        boolean stalled = !channel.isWritable() && System.nanoTime() - stalledSince > STALL_NANOS;
        if (stalled || channel.bytesBeforeWritable() > Limits.BACKLOG_BYTES) {
            channel.close();
            return;
        }
        lines.forEach(line -> channel.write(line, channel.voidPromise()));
        if (!reading) {
            channel.flush();
        }
    }

    @Override
    public void dismiss(String reason) {
        connection.close();
        channel.writeAndFlush(connection.text(new Reply.Failed(ReasonCode.DISCONNECTED, reason)))
                .addListener(ChannelFutureListener.CLOSE);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        connection.close();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            // What was sent is gone, but any request that is too long gets the same answer.
            channelRead0(context, " ".repeat(Protocol.MAX_REQUEST_BYTES + 1));
        } else {
            context.close();
        }
    }
}
