package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChambersTest {
    private final Voronoi voronoi = new Voronoi();
    private final Chambers chambers = new Chambers(voronoi);

    @Test
    void onlyTheLargerOfTwoChambersCounts() {
        assertThat(moves("..#...", "..@...", "###...")).isEqualTo(8);
    }

    @Test
    void theScarcerColourLimitsARide() {
        assertThat(moves(".@.", "...", "...")).isEqualTo(7);
        assertThat(moves("@..", "...", "...")).isEqualTo(8);
    }

    @Test
    void theEstimateIsNeverBelowTheLongestRide() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            CellGraph graph = new CellGraph(5, 4);
            for (int i = 0; i < 4; i++) {
                graph.take(random.nextInt(graph.size()));
            }
            int start = random.nextInt(graph.size());
            graph.take(start);

            assertThat(chambers.movesAlone(graph, start)).isGreaterThanOrEqualTo(longestRide(graph, start));
        }
    }

    @Test
    void theFasterRiderGetsMoreOfACorridor() {
        CellGraph graph = new CellGraph(11, 1);
        graph.take(0);
        graph.take(10);

        voronoi.divide(graph, 0, 10, List.of(), 1);
        assertThat(chambers.measure(graph, 0, Voronoi.ME).moves()).isEqualTo(4);
        voronoi.divide(graph, 0, 10, List.of(), 0.5);
        assertThat(chambers.measure(graph, 0, Voronoi.ME).moves()).isEqualTo(6);
    }

    private int moves(String... rows) {
        CellGraph graph = new CellGraph(rows[0].length(), rows.length);
        int start = 0;
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                char mark = rows[row].charAt(column);
                if (mark != '.') {
                    graph.take(graph.cell(column, row));
                }
                start = mark == '@' ? graph.cell(column, row) : start;
            }
        }
        return chambers.movesAlone(graph, start);
    }

    private static int longestRide(CellGraph graph, int cell) {
        int longest = 0;
        for (int exits = graph.exits(cell); exits != 0; exits = CellGraph.rest(exits)) {
            int next = graph.through(cell, exits);
            graph.take(next);
            longest = Math.max(longest, 1 + longestRide(graph, next));
            graph.free(next);
        }
        return longest;
    }
}
