package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.IoEventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.nio.NioIoHandler;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChannelPeerTest {
    private final TestServer test = new TestServer(Schedule.STANDARD, 1);
    private final EmbeddedChannel channel = new EmbeddedChannel();

    @AfterEach
    void releaseBuffers() {
        channel.finishAndReleaseAll();
    }

    private ChannelPeer peer(int requestsPerSecond) {
        Limits limits = test.server.limits();
        limits.set(Limit.CONNECTION_REQUESTS, requestsPerSecond);
        ChannelPeer peer = new ChannelPeer(
                channel,
                InetAddress.getLoopbackAddress(),
                test.server,
                new AddressRateLimiter(limits, Limit.ADDRESS_REQUESTS, TimeUnit.SECONDS));
        channel.pipeline().addLast(new LineCodec(), peer);
        return peer;
    }

    private void stopReading() {
        channel.pipeline().addLast(new ChannelOutboundHandlerAdapter() {
            @Override
            public void flush(ChannelHandlerContext context) {}
        });
    }

    @Test
    void aPeerThatStaysBehindIsDroppedThoughNothingMoreIsSent() {
        stopReading();
        channel.freezeTime();
        peer(1).send(List.of("x".repeat(100_000)));
        channel.runPendingTasks();

        channel.advanceTimeBy(9, TimeUnit.SECONDS);
        channel.runScheduledPendingTasks();
        assertThat(channel.isOpen()).isTrue();

        channel.advanceTimeBy(1, TimeUnit.SECONDS);
        channel.runScheduledPendingTasks();
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void whatTheSocketsBufferHoldsCountsAsUnread() throws Exception {
        IoEventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        CompletableFuture<Integer> sentBytes = new CompletableFuture<>();
        StreamConnections streams = new StreamConnections(test.server);
        ChannelInitializer<Channel> sendUntilDropped = new ChannelInitializer<>() {
            @Override
            protected void initChannel(Channel accepted) {
                streams.admit(accepted, InetAddress.getLoopbackAddress(), peer -> List.of(new LineCodec()));
                ChannelPeer peer = accepted.pipeline().get(ChannelPeer.class);
                accepted.eventLoop().execute(() -> {
                    int lines = 0;
                    for (; lines < 1000 && accepted.isOpen(); lines++) {
                        peer.send(List.of("x".repeat(9999)));
                    }
                    sentBytes.complete(lines * 10_000);
                });
            }
        };
        try (Socket deaf = new Socket()) {
            deaf.setReceiveBufferSize(4096);
            deaf.connect(StreamConnections.bootstrap(loop, sendUntilDropped)
                    .bind(InetAddress.getLoopbackAddress(), 0)
                    .sync()
                    .channel()
                    .localAddress());

            // The last line was not queued, and the one before it may have crossed the limit.
            assertThat(sentBytes.get() - 20_000).isBetween(900_000, 1 << 20);
        } finally {
            loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }

    @Test
    void aPeerThatNeverReadsIsNoLongerHeardAndThenDropped() {
        stopReading();
        ChannelPeer peer = peer(1);
        List<String> kilobyte = List.of("x".repeat(1000));

        IntStream.range(0, 100).forEach(i -> peer.send(kilobyte));
        channel.runPendingTasks();
        assertThat(channel.config().isAutoRead()).isFalse();
        assertThat(channel.isOpen()).isTrue();

        IntStream.range(0, 1100).filter(i -> channel.isOpen()).forEach(i -> peer.send(kilobyte));
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aPeerThatFloodsIsRefusedAndNotReadForAMoment() {
        peer(1);
        channel.freezeTime();
        for (int i = 0; i < 100; i++) {
            channel.writeInbound(Unpooled.copiedBuffer("GAME STATE", UTF_8));
        }

        assertThat(channel.outboundMessages())
                .map(bytes -> ((ByteBuf) bytes).toString(UTF_8))
                .contains("IDLE\n", "FAILED too many requests: slow down\n");
        assertThat(channel.config().isAutoRead()).isFalse();

        channel.advanceTimeBy(50, TimeUnit.MILLISECONDS);
        channel.runScheduledPendingTasks();
        assertThat(channel.config().isAutoRead()).isTrue();
    }
}
