package org.gridarcade.launcher.cycles;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Prints lines from a thread of its own, so that a paused terminal or a full pipe never holds up a game. */
final class ConsoleLog implements Consumer<String>, AutoCloseable {
    private static final int MAX_WAITING_LINES = 10_000;

    private final PrintWriter out;
    private final CompletableFuture<List<String>> banner = new CompletableFuture<>();
    private final ExecutorService printer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING_LINES),
            new ThreadPoolExecutor.DiscardOldestPolicy());

    ConsoleLog(PrintWriter out) {
        this.out = out;
        printer.execute(() -> banner.join().forEach(out::println));
    }

    /** Prints a banner, and after it the lines that have been waiting for that. */
    void begin(List<String> lines) {
        banner.complete(lines);
    }

    @Override
    public void accept(String line) {
        printer.execute(() -> out.println(line));
    }

    @Override
    public void close() {
        if (!banner.isDone()) {
            printer.shutdownNow();
            begin(List.of());
        }
        printer.shutdown();
        try {
            printer.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
