package org.gridarcade.gt2048.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.solver.network.Network;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final long TICK_NANOS = 50_000;

    /** Time passes only when the solver looks at the clock, so every run is the same. */
    private final AtomicLong nanos = new AtomicLong();

    private final Solver solver = new Solver(Network.shipped(), () -> nanos.addAndGet(TICK_NANOS));

    private Advice advise(String cells) {
        return solver.advise(BoardNotation.parse(cells, 4), 5);
    }

    @Test
    void ratesOnlyTheMovesThatChangeTheBoardBestFirst() {
        Advice advice = advise("2 4 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");

        assertThat(advice.ratings())
                .isSortedAccordingTo(Comparator.comparingDouble(Rating::value).reversed())
                .extracting(Rating::direction)
                .containsExactlyInAnyOrder(Direction.RIGHT, Direction.DOWN);
    }

    @Test
    void aLostPositionHasNoBestMove() {
        assertThat(advise("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2").best()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 5})
    void aMoveThatSurelyLosesIsWorthOnlyItsOwnPoints(double thinkMillis) {
        GT2048Board board = BoardNotation.parse("8 8 32 64 / 128 256 16 8 / 8 32 64 128 / 16 8 16 32", 4);

        assertThat(solver.advise(board, thinkMillis).ratings()).contains(new Rating(Direction.RIGHT, 16));
    }

    @ParameterizedTest
    @ValueSource(ints = {16384, 32768, 65536})
    void hugeTilesMergeWhenNothingElseCan(int tile) {
        Advice advice = advise(tile + " " + tile + " 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2");

        assertThat(advice.ratings())
                .allMatch(rating -> rating.value() >= 2 * tile)
                .extracting(Rating::direction)
                .containsExactlyInAnyOrder(Direction.LEFT, Direction.RIGHT);
    }

    @Test
    void differentHugeTilesDoNotMerge() {
        assertThat(advise("131072 65536 32768 16384 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2")
                        .ratings())
                .isEmpty();
    }

    @Test
    void theLastChainOfAPerfectGameIsBegunAtItsSmallEnd() {
        Advice advice = advise("65536 32768 16384 8192 / 512 1024 2048 4096 / 256 128 64 32 / 4 4 8 16");

        assertThat(advice.best()).contains(Direction.RIGHT);
    }

    @Test
    void inTheEndgameTheOrderOfTheThreeLargestTilesDoesNotMatter() {
        String rest = " 2048 / 8 64 512 1024 / 2 4 16 0 / 0 2 0 0";
        Advice inOrder = advise("16384 8192 4096" + rest);
        Solver another = new Solver(Network.shipped(), () -> nanos.addAndGet(TICK_NANOS));

        Advice jumbled = another.advise(BoardNotation.parse("8192 32768 4096" + rest, 4), 5);

        assertThat(jumbled).isEqualTo(inOrder);
        assertThat(inOrder.ratings()).last().extracting(Rating::direction).isEqualTo(Direction.DOWN);
    }

    @Test
    void theLastChainIsMergedInto32768() {
        GT2048Board board = BoardNotation.parse("16384 8192 4096 2048 / 128 256 512 1024 / 64 32 16 8 / 2 0 0 8", 4);
        Game game = Game.start(board, new Seed(1)).continued();

        while (game.moves() < 60 && game.board().largestTile() < 32768) {
            game = game.move(solver.advise(game.board(), 1).best().orElseThrow());
        }

        assertThat(game.board().largestTile()).isEqualTo(32768);
    }

    @Test
    void otherSizesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.advise(new GT2048Board(5), 1))
                .withMessageContaining("4 x 4");
    }

    @Test
    void aFixedTimeIsUsedAndNotOverrun() {
        advise("2 4 8 0 / 0 2 0 0 / 0 0 0 0 / 0 0 0 0");

        assertThat(nanos.get()).isBetween(5_000_000L, 5_000_000 + 2 * TICK_NANOS);
    }

    @Test
    void atAPaceTheMeanTimeIsKeptWhileSomePositionsGetMuchMore() {
        Game game = Game.start(new GT2048Board(4), new Seed(1));
        List<Long> times = new ArrayList<>();
        while (game.moves() < 500) {
            long start = nanos.get();
            game = game.move(solver.adviseAtPace(game.board(), 1).best().orElseThrow());
            times.add(nanos.get() - start - TICK_NANOS);
        }

        assertThat(times.stream().mapToLong(time -> time).average().orElseThrow())
                .isBetween(0.85e6, 1e6 + 2.0 * TICK_NANOS / times.size());
        assertThat(times).anyMatch(time -> time > 2e6);
    }
}
