package org.gridarcade.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** What a leader board of a million lines adds to the server's start and to its heap. */
public final class BigLeaderboard {
    private static final int LINES = 1_000_000;

    private BigLeaderboard() {}

    public static void main(String[] args) throws IOException {
        Path big = ChildProcess.scratchFile();
        // Rising scores are the worst case: every line enters the top ten.
        Files.write(
                big,
                IntStream.range(0, LINES)
                        .mapToObj(i -> (i % 4 == 0 ? "Zoë_" : "Rider") + i % 5000 + ":" + i)
                        .toList());
        for (int round = 0; round < 3; round++) {
            start("empty", ChildProcess.scratchFile());
            start("a million lines", big);
        }
    }

    private static void start(String label, Path leaderboard) throws IOException {
        long start = System.nanoTime();
        try (ChildProcess server = ChildProcess.server("32m", leaderboard, "--no-multicast")) {
            double seconds = (System.nanoTime() - start) / 1e9;
            System.out.printf("%-16s ready in %.2f s, live heap %.1f MB%n", label, seconds, server.liveMegabytes());
        }
    }
}
