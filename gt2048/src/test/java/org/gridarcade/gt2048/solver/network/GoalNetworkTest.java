package org.gridarcade.gt2048.solver.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GoalNetworkTest {
    private final int[] scratch = new int[Tuples.PER_BOARD];

    @ParameterizedTest
    @EnumSource
    void theLargestTileIsWorthMoreInACornerThanInTheMiddle(Goal goal) {
        GoalNetwork network = GoalNetwork.shipped(goal);
        long largest = goal.rank() - 1;

        assertThat(network.estimate(0x0012_4560L | largest, scratch))
                .isGreaterThan(network.estimate(0x0002_4561L | largest << 20, scratch));
    }

    @Test
    void theFilesTogetherAreAtMostTenMegabytes() throws IOException {
        int bytes = 0;
        for (Goal goal : Goal.values()) {
            try (InputStream file = GoalNetwork.class.getResourceAsStream(goal.tile() + "-weights.bin")) {
                bytes += file.readAllBytes().length;
            }
        }
        assertThat(bytes).isLessThanOrEqualTo(10_000_000);
    }
}
