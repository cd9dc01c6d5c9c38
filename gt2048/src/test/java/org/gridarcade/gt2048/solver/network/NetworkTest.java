package org.gridarcade.gt2048.solver.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static int sizeOf(String resource) throws IOException {
        try (InputStream file = Network.class.getResourceAsStream(resource)) {
            return file.readAllBytes().length;
        }
    }

    @Test
    void theWeightsForPointsAreAtMostTwelveMegabytes() throws IOException {
        assertThat(sizeOf("weights.bin") + sizeOf("endgame-weights.bin")).isLessThanOrEqualTo(12_000_000);
    }

    @Test
    void theEndgameIsWorthMoreWithItsChainInOrder() {
        EndgameNetwork network = EndgameNetwork.shipped();
        int[] scratch = new int[Tuples.PER_BOARD];

        assertThat(network.estimate(0x0001_0123_A987_BFFFL, scratch))
                .isGreaterThan(2 * network.estimate(0x0009_0A28_1237_BFFFL, scratch));
    }
}
