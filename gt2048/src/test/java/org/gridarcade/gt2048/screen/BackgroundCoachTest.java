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
    void aSolverThatCannotLoadIsReportedWhenThePlayerAsks() {
        FixedAdviser broken = FixedAdviser.failing(() -> {
            throw new UncheckedIOException("no weights", new IOException());
        });
        BackgroundCoach coach = new BackgroundCoach(broken, Runnable::run, Runnable::run);
        List<String> reported = new ArrayList<>();
        coach.onFailure(reported::add);

        coach.hint(BoardNotation.parse("2" + " 0".repeat(15), 4), hint -> {});
        assertThat(reported).containsExactly("Sorry, no weights.");
    }
}
