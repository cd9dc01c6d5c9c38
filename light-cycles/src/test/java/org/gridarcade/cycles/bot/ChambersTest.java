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
            Board board = new Board(5, 4);
            for (int i = 0; i < 4; i++) {
                board.take(random.nextInt(board.size()));
            }
            int start = random.nextInt(board.size());
            board.take(start);

            assertThat(chambers.movesAlone(board, start)).isGreaterThanOrEqualTo(longestRide(board, start));
        }
    }

    @Test
    void theFasterRiderGetsMoreOfACorridor() {
        Board board = new Board(11, 1);
        board.take(0);
        board.take(10);

        voronoi.divide(board, 0, 10, List.of(), 1);
        assertThat(chambers.measure(board, 0, Voronoi.ME).moves()).isEqualTo(4);
        voronoi.divide(board, 0, 10, List.of(), 0.5);
        assertThat(chambers.measure(board, 0, Voronoi.ME).moves()).isEqualTo(6);
    }

    private int moves(String... rows) {
        Board board = new Board(rows[0].length(), rows.length);
        int start = 0;
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                char mark = rows[row].charAt(column);
                if (mark != '.') {
                    board.take(board.cell(column, row));
                }
                start = mark == '@' ? board.cell(column, row) : start;
            }
        }
        return chambers.movesAlone(board, start);
    }

    private static int longestRide(Board board, int cell) {
        int longest = 0;
        for (int exits = board.exits(cell); exits != 0; exits = Board.rest(exits)) {
            int next = board.through(cell, exits);
            board.take(next);
            longest = Math.max(longest, 1 + longestRide(board, next));
            board.free(next);
        }
        return longest;
    }
}
