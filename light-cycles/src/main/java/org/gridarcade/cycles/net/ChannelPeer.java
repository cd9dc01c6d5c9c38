package org.gridarcade.cycles.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.TooLongFrameException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.RequestTrace;
import org.gridarcade.cycles.server.Server;
import org.jspecify.annotations.Nullable;

/** Joins a Netty channel that carries lines to the server, within the limits. The pipeline does the framing. */
@SuppressWarnings("FutureReturnValueIgnored") // A write or close that fails ends the channel, which is then handled.
final class ChannelPeer extends SimpleChannelInboundHandler<String> implements Peer {
    /** What a peer on any transport may leave unread. The longest possible catch-up of a five-minute game fits. */
    static final int MAX_BACKLOG_BYTES = 1 << 20;

    /** Left to itself, the system lets a socket's buffer grow to megabytes, which nothing here could count. */
    static final int SEND_BUFFER_BYTES = 64 << 10;

    /** What is unread besides Netty's excess: its low water mark, and the socket's buffer, which Linux doubles. */
    private static final int UNCOUNTED_BYTES = WriteBufferWaterMark.DEFAULT.low() + 2 * SEND_BUFFER_BYTES;

    private static final long PAUSE_MILLIS = 50;
    private static final long STALL_SECONDS = 10;

    private final Channel channel;
    private final InetAddress address;
    private final Limits limits;
    private final RequestTrace trace;
    private final AddressRateLimiter addressRequests;
    private final RateLimiter ownRequests;
    private final Server.Connection connection;
    private @Nullable Future<?> stallTimer;
    private boolean reading;
    private boolean paused;

    ChannelPeer(Channel channel, InetAddress address, Server server, AddressRateLimiter addressRequests) {
        this.channel = channel;
        this.address = address;
        this.addressRequests = addressRequests;
        limits = server.limits();
        trace = server.trace();
        ownRequests = new RateLimiter(limits, Limit.CONNECTION_REQUESTS, TimeUnit.SECONDS, System.nanoTime());
        connection = server.connect(this);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, String line) {
        reading = true;
        long now = System.nanoTime();
        if (!ownRequests.take(1, now)) {
            refuseAsTooFast(line, Limit.CONNECTION_REQUESTS);
        } else if (!addressRequests.take(address, 1, now)) {
            refuseAsTooFast(line, Limit.ADDRESS_REQUESTS);
        } else {
            connection.handle(line);
        }
    }

    private void refuseAsTooFast(String line, Limit limit) {
        connection.reply(line, new Reply.Failed(ReasonCode.TOO_FAST, limits.reason(limit)));
        pauseReading();
    }

    /** Turns a new peer away. The reason is the reply to its first request, and no request is answered after it. */
    void turnAway(String reason) {
        connection.close();
        String refusal = connection.text(new Reply.Failed(ReasonCode.DISCONNECTED, reason));
        trace.turnedAway(this::describe, refusal);
        send(List.of(refusal));
        StreamConnections.closeSoon(channel);
    }

    @Override
    public boolean isResponsive() {
        WebSocketHeartbeat heartbeat = channel.pipeline().get(WebSocketHeartbeat.class);
        return heartbeat == null || heartbeat.isAnswered();
    }

    @Override
    public String address() {
        return address.getHostAddress();
    }

    @Override
    public String describe() {
        int port = channel.remoteAddress() instanceof InetSocketAddress remote ? remote.getPort() : 0;
        String transport = channel.pipeline().get(WebSocketCodec.class) == null ? "tcp" : "ws";
        return Senders.describe(transport, new InetSocketAddress(address, port));
    }

    boolean hasFeed() {
        return connection.hasFeed();
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        reading = false;
        context.flush();
    }

    /** Stops reading from a flooding peer for a moment, because even refusing its requests takes time. */
    private void pauseReading() {
        if (!paused) {
            paused = true;
            updateReading();
            channel.eventLoop()
                    .schedule(
                            () -> {
                                paused = false;
                                updateReading();
                            },
                            PAUSE_MILLIS,
                            TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (stallTimer != null) {
            stallTimer.cancel(false);
        }
        // A timer, because a peer that is no longer read may never be sent anything again.
        stallTimer = channel.isWritable()
                ? null
                : channel.eventLoop().schedule(() -> channel.close(), STALL_SECONDS, TimeUnit.SECONDS);
        updateReading();
    }

    /** Reads only while the peer takes its replies, so that they cannot pile up. */
    private void updateReading() {
        channel.config().setAutoRead(!paused && channel.isWritable());
    }

    @Override
    public void send(List<String> lines) {
        if (channel.bytesBeforeWritable() > MAX_BACKLOG_BYTES - UNCOUNTED_BYTES) {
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
            // Netty has discarded the line. A stand-in of excessive length gets the same refusal from the server.
            channelRead0(context, "(too long to keep)" + " ".repeat(TcpService.MAX_LINE_BYTES));
        } else {
            context.close();
        }
    }
}
