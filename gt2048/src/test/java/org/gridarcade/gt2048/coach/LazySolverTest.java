package org.gridarcade.gt2048.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.junit.jupiter.api.Test;

class LazySolverTest {
    private final List<Runnable> background = new ArrayList<>();
    private final LazySolver solver = new LazySolver(background::add);

    @Test
    void theGoalsAreLoadedAheadOnceAndPointsOnlyWhenTheTilesAddUpToTheLastGoal() {
        solver.prepareFor(new GT2048Board());
        assertThat(background).isNotEmpty();
        background.clear();

        solver.prepareFor(BoardNotation.parse("8192 4096" + " 0".repeat(14), 4));
        assertThat(background).isEmpty();

        solver.prepareFor(BoardNotation.parse("8192 8192" + " 0".repeat(14), 4));
        assertThat(background).isNotEmpty();
    }

    @Test
    void nothingIsLoadedForABoardOfAnotherSize() {
        solver.prepareFor(new GT2048Board(5));

        assertThat(background).isEmpty();
    }
}
