package org.gridarcade.gt2048.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.coach.FixedAdviser;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.junit.jupiter.api.Test;

class BackgroundCoachTest {
    @Test
    void warmingUpAsksOnTheSolversThreadAndIsNotShownAsThinking() {
        FixedAdviser adviser = new FixedAdviser();
        List<Runnable> solverTasks = new ArrayList<>();
        BackgroundCoach coach = new BackgroundCoach(adviser, solverTasks::add, Runnable::run);

        coach.warmUp();
        assertThat(adviser.questions).isZero();
        assertThat(coach.isThinking()).isFalse();

        solverTasks.forEach(Runnable::run);
        assertThat(adviser.questions).isOne();
    }

    @Test
    void aSolverThatCannotLoadIsReportedOnlyOnceThePlayerAsks() {
        FixedAdviser broken = FixedAdviser.failing(() -> {
            throw new UncheckedIOException("no weights", new IOException());
        });
        BackgroundCoach coach = new BackgroundCoach(broken, Runnable::run, Runnable::run);
        List<String> reported = new ArrayList<>();
        coach.onFailure(reported::add);

        coach.warmUp();
        assertThat(reported).isEmpty();

        coach.hint(BoardNotation.parse("2" + " 0".repeat(15), 4), hint -> {});
        assertThat(reported).containsExactly("Sorry, no weights.");
    }
}
