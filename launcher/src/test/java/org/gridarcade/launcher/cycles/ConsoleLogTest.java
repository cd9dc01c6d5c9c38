package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConsoleLogTest {
    private final StringWriter console = new StringWriter();

    @Test
    void closingPrintsWhatStillWaitsAfterTheBanner() {
        try (ConsoleLog log = new ConsoleLog(new PrintWriter(console))) {
            log.accept("Ada joined");
            log.begin(List.of("Light Cycles"));
            log.accept("game over");
        }

        assertThat(console.toString().lines()).containsExactly("Light Cycles", "Ada joined", "game over");
    }

    @Test
    void aServerThatNeverStartedPrintsNothing() {
        try (ConsoleLog log = new ConsoleLog(new PrintWriter(console))) {
            log.accept("waiting for 3 players");
        }

        assertThat(console.toString()).isEmpty();
    }

    @Test
    void aTraceThatOutrunsTheConsoleIsSkippedAndCountedAndPushesNothingElseOut() {
        try (ConsoleLog log = new ConsoleLog(new PrintWriter(console))) {
            // Until it has a banner the log prints nothing, like a terminal that is paused.
            log.accept("game started");
            for (int i = 0; i < 20_000; i++) {
                log.trace("request");
            }
            log.accept("game over");
            log.begin(List.of());
            await().until(() -> console.toString().contains("game over"));
        }

        assertThat(console.toString().lines())
                .hasSize(5002)
                .startsWith("game started")
                .endsWith("trace: 15001 lines skipped, as the console is not keeping up", "game over");
    }
}
