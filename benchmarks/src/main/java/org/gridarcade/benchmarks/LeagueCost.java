package org.gridarcade.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collections;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.tournament.Entrant;
import org.gridarcade.cycles.tournament.Timeouts;
import org.gridarcade.cycles.tournament.Tournament;

/**
 * The CPU time of a game in a league of 30 against one in a tournament of 4, and the league's live heap. Easy bots and
 * short games make the riding cheap, so that the league's own cost shows most.
 */
public final class LeagueCost {
    private static final int LEAGUE = 30;
    private static final int SEATS = 4;
    private static final int GAMES = 300;
    private static final int FRAMES = 100;
    private static final int GAMES_PER_HEAP_SAMPLE = 50;

    private LeagueCost() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        // This run also warms the compiler up.
        Tournament.run(plan(LEAGUE), 1, game -> {
            if (game.number() % GAMES_PER_HEAP_SAMPLE == 0) {
                System.out.printf("live heap after %d games: %.1f MB%n", game.number(), liveMegabytes());
            }
        });
        // In this order, a steady drift in the machine's speed favours neither.
        double four = cpuMillisPerGame(SEATS);
        double league = cpuMillisPerGame(LEAGUE) + cpuMillisPerGame(LEAGUE);
        four += cpuMillisPerGame(SEATS);
        System.out.printf("ratio: %.2f%n", league / four);
    }

    private static Tournament.Plan plan(int riders) {
        return new Tournament.Plan(
                Collections.nCopies(riders, Entrant.parse("easy")),
                SEATS,
                GAMES,
                1,
                new Timing(Timing.STANDARD.launchFrame(), FRAMES),
                new Timeouts(Duration.ZERO, Duration.ZERO));
    }

    private static double cpuMillisPerGame(int riders) throws IOException, InterruptedException {
        Duration before = cpuTime();
        long frames = Tournament.run(plan(riders), 1, game -> {}).frames();
        double millis = (double) cpuTime().minus(before).toMillis() / GAMES;
        System.out.printf("%2d riders: %.1f ms of CPU and %d frames a game%n", riders, millis, frames / GAMES);
        return millis;
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static double liveMegabytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
