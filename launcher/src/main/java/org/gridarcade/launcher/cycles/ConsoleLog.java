package org.gridarcade.launcher.cycles;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Prints lines from a thread of its own, so that a paused terminal or a full pipe never holds up a game. */
final class ConsoleLog implements Consumer<String>, AutoCloseable {
    private static final int MAX_WAITING_LINES = 10_000;

    /** The trace gets half of the queue, so that a flood of requests cannot push out a game's result. */
    private static final int MAX_WAITING_TRACE_LINES = MAX_WAITING_LINES / 2;

    /** Lines are printed in batches, because waking a thread for each takes a busy server's core from its games. */
    private static final long BATCH_MILLIS = 50;

    private final PrintWriter out;
    private final AtomicLong skippedTraceLines = new AtomicLong();
    private final BlockingQueue<Supplier<String>> waiting = new ArrayBlockingQueue<>(MAX_WAITING_LINES);
    private final ScheduledExecutorService printer =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    private volatile boolean hasBegun;

    ConsoleLog(PrintWriter out) {
        this.out = out;
    }

    /** Prints a banner, and after it the lines that have been waiting for that. */
    @SuppressWarnings("FutureReturnValueIgnored") // A PrintWriter throws nothing.
    void begin(List<String> banner) {
        printer.execute(() -> print(banner));
        printer.scheduleWithFixedDelay(this::printWaiting, 0, BATCH_MILLIS, TimeUnit.MILLISECONDS);
        hasBegun = true;
    }

    @Override
    public void accept(String line) {
        enqueue(() -> line);
    }

    /** Prints a line of the trace, or skips it if the console is far behind. Skipped lines are counted and reported. */
    void trace(String line) {
        if (waiting.size() < MAX_WAITING_TRACE_LINES) {
            accept(line);
        } else if (skippedTraceLines.getAndIncrement() == 0) {
            enqueue(() ->
                    "trace: " + skippedTraceLines.getAndSet(0) + " lines skipped, as the console is not keeping up");
        }
    }

    /** A full queue loses its oldest line. */
    private void enqueue(Supplier<String> line) {
        while (!waiting.offer(line)) {
            waiting.poll();
        }
    }

    private void printWaiting() {
        List<Supplier<String>> batch = new ArrayList<>();
        waiting.drainTo(batch);
        print(batch.stream().map(Supplier::get).toList());
    }

    private void print(List<String> lines) {
        if (!lines.isEmpty()) {
            out.println(String.join(System.lineSeparator(), lines));
        }
    }

    @Override
    public void close() {
        if (hasBegun) {
            printer.execute(this::printWaiting);
        }
        printer.shutdown();
        try {
            printer.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
