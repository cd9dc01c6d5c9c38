package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebSocketHeartbeatTest {
    private final EmbeddedChannel channel = new EmbeddedChannel();
    private boolean hasFeed = true;

    @BeforeEach
    void connect() {
        channel.freezeTime();
        channel.pipeline().addLast(new WebSocketHeartbeat(() -> hasFeed), new WebSocketCodec());
    }

    @AfterEach
    void disconnect() {
        channel.finishAndReleaseAll();
    }

    private void passSeconds(int seconds) {
        for (int i = 0; i < seconds; i++) {
            channel.advanceTimeBy(1, TimeUnit.SECONDS);
            channel.runScheduledPendingTasks();
        }
    }

    @Test
    void aSilentClientIsPingedAndClosedAfterFiveSeconds() {
        passSeconds(4);
        assertThat(channel.outboundMessages()).hasSize(4).hasOnlyElementsOfType(PingWebSocketFrame.class);
        assertThat(channel.isOpen()).isTrue();

        passSeconds(1);
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aPongKeepsTheConnectionOpen() {
        passSeconds(4);
        channel.writeInbound(new PongWebSocketFrame());
        passSeconds(4);

        assertThat(channel.isOpen()).isTrue();
    }

    @Test
    void theServersOwnStallIsNotTheClientsSilence() {
        channel.advanceTimeBy(60, TimeUnit.SECONDS);
        channel.runScheduledPendingTasks();
        passSeconds(1);

        assertThat(channel.isOpen()).isTrue();
    }

    @Test
    void aClientWithoutTheFeedMayStaySilent() {
        hasFeed = false;
        passSeconds(60);

        assertThat(channel.isOpen()).isTrue();
        assertThat(channel.outboundMessages()).isEmpty();
    }
}
