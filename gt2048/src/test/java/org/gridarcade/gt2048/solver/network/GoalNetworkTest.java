package org.gridarcade.gt2048.solver.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.gridarcade.gt2048.solver.packed.Packer;
import org.junit.jupiter.api.Test;

class GoalNetworkTest {
    private final GoalNetwork network = GoalNetwork.shipped();
    private final int[] scratch = new int[Tuples.PER_BOARD];

    private float chance(String cells) {
        GT2048Board board = BoardNotation.parse(cells, 4);
        return network.chance(Packer.fitting(board, PackedBoard.MAX_RANK).pack(board), scratch);
    }

    @Test
    void onlyAWonBoardIsCertain() {
        assertThat(chance("2048 2 4 8 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0")).isOne();
        assertThat(chance("1024 1024 4 8 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0")).isStrictlyBetween(0.9f, 1f);
    }

    @Test
    void theOpeningHasTheChanceThatWholeGamesShow() {
        assertThat(chance("2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0")).isCloseTo(0.92f, within(0.03f));
    }

    @Test
    void aTidyBoardHasAGoodChanceAndAJumbledOneAPoorChance() {
        assertThat(chance("1024 512 256 128 / 8 16 32 64 / 4 2 0 0 / 0 0 0 0")).isGreaterThan(0.8f);
        assertThat(chance("2 128 8 32 / 64 4 1024 2 / 8 512 16 256 / 2 32 4 0")).isLessThan(0.2f);
    }

    @Test
    void withNoSearchAndNoSlipsItWinsMostGames() {
        SplittableRandom random = new SplittableRandom(1);

        assertThat(IntStream.range(0, 100).filter(game -> wins(random)).count()).isGreaterThan(70);
    }

    private boolean wins(SplittableRandom random) {
        long board = PackedBoard.withNewTile(0, random);
        while (board != 0 && !GoalNetwork.isWon(board)) {
            board = afterBestMove(PackedBoard.withNewTile(board, random));
        }
        return board != 0;
    }

    /** The empty board, if no move is left. */
    private long afterBestMove(long position) {
        long best = 0;
        float bestChance = -1;
        for (Direction direction : Direction.values()) {
            long after = PackedBoard.slide(position, direction);
            if (after != position && network.chance(after, scratch) > bestChance) {
                best = after;
                bestChance = network.chance(after, scratch);
            }
        }
        return best;
    }

    @Test
    void theFileIsAtMostThreeMegabytes() throws IOException {
        try (InputStream file = GoalNetwork.class.getResourceAsStream("goal-weights.bin")) {
            assertThat(file.readAllBytes()).hasSizeLessThanOrEqualTo(3_000_000);
        }
    }
}
