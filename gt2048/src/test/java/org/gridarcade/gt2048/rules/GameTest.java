package org.gridarcade.gt2048.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.gridarcade.gt2048.rules.Direction.DOWN;
import static org.gridarcade.gt2048.rules.Direction.LEFT;
import static org.gridarcade.gt2048.rules.Direction.RIGHT;
import static org.gridarcade.gt2048.rules.Direction.UP;
import static org.gridarcade.gt2048.rules.GT2048BoardTest.board;
import static org.gridarcade.gt2048.rules.GT2048BoardTest.topRow;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Game.Status;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Seed SEED = new Seed(1);

    @Test
    void gamesStartWithTwoTilesAnywhereAndOneInTenIsAFourEvenForSmallSeeds() {
        List<List<GT2048Cell>> starts = Stream.iterate(SEED, Seed::next)
                .limit(2000)
                .map(seed -> Game.start(new GT2048Board(4), seed).board().cells())
                .toList();

        assertThat(starts)
                .allSatisfy(cells -> assertThat(cells)
                        .filteredOn(cell -> !cell.isEmpty())
                        .hasSize(2)
                        .allMatch(tile -> tile.value() <= 4));
        // The bounds are four standard deviations around 400 fours, and around 250 tiles a cell.
        assertThat(starts.stream().flatMap(List::stream).filter(cell -> cell.value() == 4))
                .hasSizeBetween(324, 476);
        assertThat(IntStream.range(0, 16))
                .allSatisfy(i -> assertThat(starts)
                        .filteredOn(cells -> !cells.get(i).isEmpty())
                        .hasSizeBetween(191, 309));
    }

    /** Players share seeds. If this fails, mend the code: these values must hold in every release. */
    @Test
    void aSeedGivesTheSameGameForever() {
        Game game = Game.start(new GT2048Board(4), SEED);
        assertThat(game.board()).isEqualTo(board(". 2 . . / 4 . . . / . . . . / . . . ."));

        while (!game.isFinished()) {
            game = game.move(UP).move(LEFT).move(DOWN).move(RIGHT);
        }

        assertThat(game)
                .isEqualTo(
                        new Game(board("4 8 16 2 / 2 4 128 4 / 16 2 64 16 / 2 8 2 8"), SEED, 132, 1256, Status.OVER));
        assertThat(game.score()).isEqualTo(286);
    }

    @Test
    void aMoveThatChangesNothingAddsNoTile() {
        Game game = Game.start(topRow("2 4 . ."), SEED);

        assertThat(game.move(LEFT)).isEqualTo(game);
    }

    @Test
    void making2048WinsAndFinishesTheGame() {
        Game won = Game.start(topRow("1024 1024 . ."), SEED).move(LEFT);

        assertThat(won.status()).isEqualTo(Status.WON);
        assertThat(won.score()).isIn(2050L, 2052L);
        assertThat(won.move(DOWN)).isEqualTo(won);
    }

    @Test
    void aContinuedGameIsNotWonASecondTime() {
        Game won = Game.start(topRow("1024 1024 512 512"), SEED).move(LEFT);
        Game second = Game.start(topRow("2048 1024 1024 ."), SEED).move(LEFT);

        assertThat(won.continued().move(DOWN).status()).isEqualTo(Status.PLAYING);
        assertThat(second.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aWinningMoveThatLeavesNoMoveStillWins() {
        Game won = Game.start(board("1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256"), SEED)
                .move(LEFT);

        assertThat(won.status()).isEqualTo(Status.WON);
        assertThat(won.continued().status()).isEqualTo(Status.OVER);
    }

    @Test
    void anUnfinishedGameHasNoScore() {
        assertThatIllegalStateException().isThrownBy(Game.start(topRow("2 2 . ."), SEED)::score);
    }
}
