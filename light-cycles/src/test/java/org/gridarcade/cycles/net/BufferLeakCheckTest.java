package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBufAllocator;
import org.junit.jupiter.api.Test;

class BufferLeakCheckTest {
    @Test
    void anUnreleasedBufferFailsTheCheck() {
        ByteBufAllocator.DEFAULT.directBuffer();

        assertThatThrownBy(() -> new BufferLeakCheck().afterAll(null)).hasMessageContaining("leak");
    }
}
