package org.gridarcade.gt2048.solver.goal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.junit.jupiter.api.Test;

class GoalSolverTest {
    private final GoalSolver solver = GoalSolver.load();
    private final SplittableRandom random = new SplittableRandom(5);

    @Test
    void noSureWinWithinFourMovesIsMissedAndNoneIsInvented() {
        int[] found = new int[5];
        for (int game = 0; game < 3; game++) {
            List<Long> positions = playedPositions();
            for (long board : positions.subList(positions.size() - 7, positions.size())) {
                for (GoalRating rating : solver.advise(board).ratings()) {
                    long after = PackedBoard.slide(board, rating.direction());
                    int quickest = IntStream.rangeClosed(1, 4)
                            .filter(moves -> alwaysWins(after, moves - 1))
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

    @Test
    void aLongSureWinGetsShorterWithEveryMoveWhateverTileComes() {
        int longWins = 0;
        for (int game = 0; game < 10; game++) {
            List<Long> positions = playedPositions();
            for (long board : positions.subList(positions.size() - 30, positions.size())) {
                for (GoalRating rating : solver.advise(board).ratings()) {
                    int moves = rating.winsIn().orElse(0);
                    if (moves > 4) {
                        longWins++;
                        assertThat(withEachNewTile(PackedBoard.slide(board, rating.direction())))
                                .allMatch(next -> solver.advise(next)
                                                .ratings()
                                                .get(0)
                                                .winsIn()
                                                .orElse(moves)
                                        < moves);
                    }
                }
            }
        }
        assertThat(longWins).isGreaterThan(10);
    }

    @Test
    void aBoardThatHas2048IsWonByEveryMove() {
        GoalAdvice advice = solver.advise(BoardNotation.parse("131072 . . . / . . . . / . . . . / . . . .", 4));

        assertThat(advice.ratings()).extracting(GoalRating::chance).containsExactly(1.0, 1.0);
    }

    private List<Long> playedPositions() {
        List<Long> positions = new ArrayList<>();
        long after = PackedBoard.withNewTile(0, random);
        while (!GoalNetwork.isWon(after)) {
            long board = PackedBoard.withNewTile(after, random);
            positions.add(board);
            after = PackedBoard.slide(board, solver.advise(board).best().orElseThrow());
        }
        return positions;
    }

    /** Tries every tile and every move, with no short cut. */
    private static boolean alwaysWins(long after, int moves) {
        if (PackedBoard.highestRank(after) >= GoalNetwork.GOAL_RANK) {
            return true;
        }
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            for (long rank = 1; rank <= 2 && PackedBoard.rank(after, cell) == 0; rank++) {
                if (moves == 0 || !canWin(after | rank << (4 * cell), moves)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean canWin(long board, int moves) {
        for (Direction direction : Direction.values()) {
            long after = PackedBoard.slide(board, direction);
            if (after != board && alwaysWins(after, moves - 1)) {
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
