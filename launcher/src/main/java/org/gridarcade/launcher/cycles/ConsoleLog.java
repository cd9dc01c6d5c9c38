package org.gridarcade.launcher.cycles;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Prints lines from a thread of its own, so that a paused terminal or a full pipe never holds up a game. */
final class ConsoleLog implements Consumer<String>, AutoCloseable {
    private static final int MAX_WAITING_LINES = 10_000;

    /** The trace gets half of the queue, so that a flood of requests cannot push out a game's result. */
    private static final int MAX_WAITING_TRACE_LINES = MAX_WAITING_LINES / 2;

    private final PrintWriter out;
    private final AtomicLong skippedTraceLines = new AtomicLong();
    private final CompletableFuture<List<String>> banner = new CompletableFuture<>();
    private final ThreadPoolExecutor printer = new ThreadPoolExecutor(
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

    /** Prints a line of the trace, or skips it if the console is far behind. Skipped lines are counted and reported. */
    void trace(String line) {
        if (printer.getQueue().size() < MAX_WAITING_TRACE_LINES) {
            accept(line);
        } else if (skippedTraceLines.getAndIncrement() == 0) {
            printer.execute(() -> out.println(
                    "trace: " + skippedTraceLines.getAndSet(0) + " lines skipped, as the console is not keeping up"));
        }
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
