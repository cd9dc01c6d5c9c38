package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import java.net.InetAddress;
import java.util.List;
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

    @Test
    void aPeerThatNeverReadsIsNoLongerHeardAndThenDropped() {
        channel.pipeline().addLast(new ChannelOutboundHandlerAdapter() {
            @Override
            public void flush(ChannelHandlerContext context) {}
        });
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
