package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ConnectionMonitorTest {
    private static final long SECOND = 1_000_000_000;

    private final ConnectionMonitor presence = new ConnectionMonitor("the.server:1", Optional::empty, 0);

    @Test
    void theClientsOwnStallIsNotTheServersSilence() {
        presence.tick(60 * SECOND);
        assertThat(presence.status()).isEqualTo(Client.Status.CONNECTING);

        LongStream.rangeClosed(61, 64).forEach(second -> presence.tick(second * SECOND));
        assertThat(presence.status()).isEqualTo(Client.Status.CLOSED);
    }

    @Test
    void aStallEarnsTheServerNoExtraPatience() {
        presence.welcomed(60 * SECOND);

        LongStream.rangeClosed(60, 62).forEach(second -> presence.tick(second * SECOND));

        assertThat(presence.status()).isEqualTo(Client.Status.INTERRUPTED);
    }
}
