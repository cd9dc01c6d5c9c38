package org.gridarcade.cycles.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StartsTest {
    @Property(tries = 300, seed = "1")
    void ridersStartParkedApartAndWithAClearRun(@ForAll long seed, @ForAll @IntRange(min = 2, max = 10) int riders) {
        assertFair(Starts.deal(riders, new Random(seed)), riders);
    }

    @Test
    void aDealThatDragsOnBeginsAgain() {
        Random stuckAtFirst = new Random(1) {
            private int draws;

            @Override
            public int nextInt(int bound) {
                return draws++ < 1000 ? 1 : super.nextInt(bound);
            }
        };

        assertFair(Starts.deal(3, stuckAtFirst), 3);
    }

    private static void assertFair(List<CycleState> starts, int riders) {
        assertThat(starts).hasSize(riders);
        Set<List<Integer>> runs = new HashSet<>();
        for (CycleState start : starts) {
            assertThat(start.speed()).isZero();
            assertThat(start.wallOn()).isTrue();
            assertThat(List.of(start.x(), start.y())).allMatch(c -> c >= 100 && c <= 899);
            assertThat(starts)
                    .filteredOn(other -> Math.hypot(other.x() - start.x(), other.y() - start.y()) < 150)
                    .containsExactly(start);
            Heading way = start.heading();
            assertThat(IntStream.rangeClosed(0, 100)
                            .allMatch(i -> runs.add(List.of(start.x() + way.dx() * i, start.y() + way.dy() * i))))
                    .isTrue();
        }
    }
}
