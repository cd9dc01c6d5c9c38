package org.gridarcade.gt2048.solver.goal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GoalSolverTest {
    private final SplittableRandom random = new SplittableRandom(5);

    @ParameterizedTest
    @EnumSource
    void noSureWinWithinFourMovesIsMissedAndNoneIsInvented(Goal goal) {
        int[] found = new int[5];
        for (int game = 0; game < 6; game++) {
            List<Long> positions = playedPositions(goal);
            for (long board : positions.subList(Math.max(0, positions.size() - 7), positions.size())) {
                for (GoalRating rating : GoalSolver.advise(board, goal).ratings()) {
                    long after = PackedBoard.slide(board, rating.direction());
                    int quickest = IntStream.rangeClosed(1, 4)
                            .filter(moves -> alwaysWins(after, moves - 1, goal))
                            .findFirst()
                            .orElse(0);
                    int stated = rating.winsIn().orElse(0);
                    assertThat(stated <= 4 ? stated : 0).isEqualTo(quickest);
                    found[quickest]++;
                }
            }
        }
        assertThat(found).doesNotContain(0);
    }

    @ParameterizedTest
    @EnumSource
    void aLongSureWinGetsShorterWithEveryMoveWhateverTileComes(Goal goal) {
        checkLongSureWins(goal, 10);
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void manyLongSureWinsGetShorterWithEveryMove(Goal goal) {
        checkLongSureWins(goal, 200);
    }

    @Test
    @Tag("slow")
    void followingTheBestMoveMostlyMakes8192() {
        long made = Stream.generate(() -> play(PackedBoard.withNewTile(0, random), Goal.TILE_8192))
                .limit(20)
                .filter(game -> GoalSolver.advise(game.get(game.size() - 1), Goal.TILE_8192)
                                .ratings()
                                .get(0)
                                .chance()
                        == 1)
                .count();

        assertThat(made).isGreaterThanOrEqualTo(16);
    }

    private void checkLongSureWins(Goal goal, int least) {
        int longWins = 0;
        for (int game = 0; game < 20 * least && longWins < least; game++) {
            List<Long> positions = playedPositions(goal);
            for (long board : positions) {
                for (GoalRating rating : GoalSolver.advise(board, goal).ratings()) {
                    int moves = rating.winsIn().orElse(0);
                    if (moves > 4) {
                        longWins++;
                        assertThat(withEachNewTile(PackedBoard.slide(board, rating.direction())))
                                .allMatch(next -> GoalSolver.advise(next, goal)
                                                .ratings()
                                                .get(0)
                                                .winsIn()
                                                .orElse(moves)
                                        < moves);
                    }
                }
            }
        }
        assertThat(longWins).isGreaterThanOrEqualTo(least);
    }

    @Test
    void aBoardThatHas2048IsWonByEveryMove() {
        GoalAdvice advice = advise("131072 . . . / . . . . / . . . . / . . . .", Goal.TILE_2048);

        assertThat(advice.ratings()).extracting(GoalRating::chance).containsExactly(1.0, 1.0);
    }

    @Test
    void followingTheBestMoveWinsWithTheLargestTileInOneCorner() {
        int moves = 0;
        long inCorner = 0;
        for (int game = 0; game < 10; game++) {
            List<Long> positions = play(PackedBoard.withNewTile(0, random), Goal.TILE_2048);
            positions.removeIf(board -> PackedBoard.highestRank(board) < 7);
            assertThat(advise(positions.get(positions.size() - 1)).winsIn()).hasValue(1);
            moves += positions.size();
            inCorner += Stream.of(Habit.values())
                    .mapToLong(habit ->
                            positions.stream().filter(habit::keepsCorner).count())
                    .max()
                    .orElseThrow();
        }
        assertThat((double) inCorner / moves).isGreaterThan(0.9);
    }

    @Test
    void ofTwoEquallyQuickWinsTheOneInTheCornerIsBest() {
        assertThat(advise(". . . . / . . . . / 2 . . 4 / 2 4 1024 1024", Goal.TILE_2048)
                        .best())
                .hasValue(Direction.RIGHT);
        assertThat(advise(". . . . / . . . . / 2 . . 4 / 4096 4096 4 2", Goal.TILE_8192)
                        .best())
                .hasValue(Direction.LEFT);
    }

    @Test
    void tearingALargeTileFromItsCornerGivesUpMuchOfTheChance() {
        GoalAdvice advice = advise(". . . . / . 8 4 2 / 64 32 16 4 / 8192 4096 256 128", Goal.TILE_16384);
        GoalAdvice torn = advise("2 8 4 2 / 64 32 16 4 / 8192 4096 256 128 / 2 . . .", Goal.TILE_16384);

        assertThat(torn.ratings().get(0).chance())
                .isLessThan(0.7 * advice.ratings().get(0).chance());
    }

    @Test
    void aFurtherGoalHasASmallerChance() {
        assertThat(Stream.of(Goal.values())
                        .map(goal -> advise("2 2 . . / . . . . / . . . . / . . . .", goal)
                                .ratings()
                                .get(0)
                                .chance()))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    void aTidyBoardHasAGoodChanceAndAJumbledOneAPoorChance() {
        assertThat(advise("1024 512 256 128 / 8 16 32 64 / 4 2 . . / . . . .", Goal.TILE_2048)
                        .ratings()
                        .get(0)
                        .chance())
                .isGreaterThan(0.8);
        assertThat(advise("2 128 8 32 / 64 4 1024 2 / 8 512 16 256 / 2 32 4 .", Goal.TILE_2048)
                        .ratings())
                .allMatch(rating -> rating.chance() < 0.2);
    }

    @ParameterizedTest
    @EnumSource
    void anyBoardGetsAChanceForEachMoveAndABestThatIsAsGoodAsAny(Goal goal) {
        for (int trial = 0; trial < 300; trial++) {
            int ranks = random.nextInt(3, 19);
            GT2048Board board = BoardNotation.parse(
                    random.ints(PackedBoard.CELLS, 0, ranks)
                            .mapToObj(rank -> rank == 0 ? "." : String.valueOf(1 << rank))
                            .collect(Collectors.joining(" ")),
                    4);
            List<GoalRating> ratings = GoalSolver.advise(board, goal).ratings();

            assertThat(ratings)
                    .extracting(GoalRating::direction)
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.of(Direction.values()).filter(board::canMove).toList());
            assertThat(ratings).allSatisfy(rating -> {
                GoalRating best = ratings.get(0);
                assertThat(rating.chance())
                        .isBetween(0.0, best.winsIn().isPresent() ? 1 : Math.min(1, best.chance() + 0.02));
                assertThat(rating.winsIn().orElse(99))
                        .isGreaterThanOrEqualTo(best.winsIn().orElse(99));
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void noChanceIsAboveThatOfSurvivingTheNextTile(Goal goal) {
        int longShots = 0;
        for (int trial = 0; trial < 600; trial++) {
            long board = random.longs(PackedBoard.CELLS, 1, goal.rank()).reduce(0, (cells, rank) -> cells << 4 | rank);
            for (GoalRating rating : GoalSolver.advise(board, goal).ratings()) {
                long after = PackedBoard.slide(board, rating.direction());
                List<Long> next = withEachNewTile(after);
                if (next.size() == 2 && !goal.isMadeOn(after) && isStuck(next.get(0))) {
                    longShots++;
                    assertThat(rating.chance()).isLessThanOrEqualTo(isStuck(next.get(1)) ? 0 : 0.1);
                }
            }
        }
        assertThat(longShots).isGreaterThan(10);
    }

    private static boolean isStuck(long board) {
        return Stream.of(Direction.values()).allMatch(direction -> PackedBoard.slide(board, direction) == board);
    }

    private static GoalAdvice advise(String board, Goal goal) {
        return GoalSolver.advise(BoardNotation.parse(board, 4), goal);
    }

    private static GoalRating advise(long board) {
        return GoalSolver.advise(board, Goal.TILE_2048).ratings().get(0);
    }

    /** The end of a game: from a chain of tiles that lacks only 32 of the goal. */
    private List<Long> playedPositions(Goal goal) {
        long board = 0;
        int[] snake = {0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10};
        for (int rank = goal.rank() - 1; rank >= 5; rank--) {
            board |= (long) rank << (4 * snake[goal.rank() - 1 - rank]);
        }
        return play(board, goal);
    }

    private List<Long> play(long start, Goal goal) {
        List<Long> positions = new ArrayList<>();
        long after = start;
        while (!goal.isMadeOn(after)) {
            long board = PackedBoard.withNewTile(after, random);
            Optional<Direction> best = GoalSolver.advise(board, goal).best();
            if (best.isEmpty()) {
                break;
            }
            positions.add(board);
            after = PackedBoard.slide(board, best.get());
        }
        return positions;
    }

    /** Tries every tile and every move, with no short cut. */
    private static boolean alwaysWins(long after, int moves, Goal goal) {
        if (PackedBoard.highestRank(after) >= goal.rank()) {
            return true;
        }
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            for (long rank = 1; rank <= 2 && PackedBoard.rank(after, cell) == 0; rank++) {
                if (moves == 0 || !canWin(after | rank << (4 * cell), moves, goal)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean canWin(long board, int moves, Goal goal) {
        for (Direction direction : Direction.values()) {
            long after = PackedBoard.slide(board, direction);
            if (after != board && alwaysWins(after, moves - 1, goal)) {
                return true;
            }
        }
        return false;
    }

    private static List<Long> withEachNewTile(long after) {
        return IntStream.range(0, PackedBoard.CELLS)
                .filter(cell -> PackedBoard.rank(after, cell) == 0)
                .boxed()
                .flatMap(cell -> Stream.of(after | 1L << (4 * cell), after | 2L << (4 * cell)))
                .toList();
    }
}
