package org.gridarcade.gt2048.solver.autoplay;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.solver.network.Network;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AutoplayTest {
    @Tag("slow")
    @Test
    void theShippedWeightsPlayFarBeyond2048WithTheLeastSearch() throws InterruptedException {
        List<GameResult> heard = new ArrayList<>();
        long[] ticks = {0};

        Summary summary = new Autoplay(Network.shipped(), () -> ticks[0]++, 0).play(2, new Seed(7), 1, heard::add);

        assertThat(heard).extracting(game -> game.seed().value()).containsExactly(7L, 8L);
        assertThat(summary.games()).isEqualTo(heard);
        assertThat(summary.meanPoints()).isGreaterThan(100_000);
    }

    @Test
    void theSummaryGivesMeanErrorSharesAndTime() {
        Summary summary = new Summary(List.of(
                new GameResult(new Seed(1), 10_000, 1024, 500, 1_000_000_000),
                new GameResult(new Seed(2), 70_000, 4096, 3500, 1_000_000_000)));

        assertThat(summary.meanPoints()).isEqualTo(40_000);
        assertThat(summary.standardError()).hasValue(30_000);
        assertThat(summary.sharesReaching()).containsExactly(entry(1024, 1.0), entry(2048, 0.5), entry(4096, 0.5));
        assertThat(summary.millisPerMove()).isEqualTo(0.5);
    }

    @Test
    void oneGameHasNoStandardError() {
        assertThat(new Summary(List.of(new GameResult(new Seed(1), 4, 4, 1, 1))).standardError())
                .isEmpty();
    }
}
