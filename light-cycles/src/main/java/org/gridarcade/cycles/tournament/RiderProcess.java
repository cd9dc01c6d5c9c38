package org.gridarcade.cycles.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.gridarcade.cycles.protocol.Protocol;

/** Someone's program, run by the shell. Threads tend its pipes, so that whatever it does, no call here hangs. */
final class RiderProcess {
    /** In the environment of the program and so of all that it starts, by which those are found once orphaned. */
    private static final String MARK = "GRID_ARCADE_RIDER";

    private static final int QUEUE_LINES = 256;
    private static final Duration PIPE_TIME = Duration.ofSeconds(1);

    /** The exit codes of a program that Ctrl-C has ended, on Unix and on Windows. */
    private static final Set<Integer> CTRL_C_CODES = Set.of(130, 0xC000013A);

    private final BlockingQueue<Optional<String>> output = new ArrayBlockingQueue<>(QUEUE_LINES);
    private final BlockingQueue<Optional<String>> input = new ArrayBlockingQueue<>(QUEUE_LINES);
    private final ErrorLog errors = new ErrorLog();
    private final Process process;
    private final ProcessFamily family;
    private final List<Thread> pipes;
    private boolean killed;

    /** Starts the program. */
    RiderProcess(String command) throws ForfeitException {
        String id = UUID.randomUUID().toString();
        ProcessBuilder builder = new ProcessBuilder(throughShell(command));
        builder.environment().put(MARK, id);
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new ForfeitException("could not be started: " + e.getMessage());
        }
        family = new ProcessFamily(process.toHandle(), MARK + "=" + id);
        pipes = List.of(
                new Thread(() -> pumpOutput(process), "rider-output"),
                new Thread(() -> pumpInput(process), "rider-input"),
                new Thread(() -> errors.drain(process.errorReader(UTF_8)), "rider-errors"));
        for (Thread pipe : pipes) {
            pipe.setDaemon(true);
            pipe.start();
        }
    }

    /**
     * With {@code /s}, cmd takes off the outer quotes and leaves the command's own alone. A terminal sends Ctrl-C to
     * the riders too; they ignore it, so that none forfeits as the tournament stops.
     */
    private static List<String> throughShell(String command) {
        return File.separatorChar == '\\'
                ? List.of("cmd", "/d", "/s", "/c", '"' + command + '"')
                : List.of("/bin/sh", "-c", "trap '' INT; " + command);
    }

    private void pumpOutput(Process from) {
        try {
            try (Reader reader = from.inputReader(UTF_8)) {
                StringBuilder line = new StringBuilder();
                for (int c = reader.read(); c >= 0; c = reader.read()) {
                    if (c == '\n' || line.append((char) c).length() > Protocol.MAX_REQUEST_BYTES) {
                        output.put(Optional.of(line.toString()));
                        line.setLength(0);
                    }
                }
            } catch (IOException ignored) {
                // A pipe that breaks has ended.
            }
            output.put(Optional.empty());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void pumpInput(Process to) {
        try (Writer writer = to.outputWriter(UTF_8)) {
            for (Optional<String> text = input.take(); text.isPresent(); text = input.take()) {
                writer.write(text.get());
                writer.flush();
            }
        } catch (IOException ignored) {
            // The program has closed its input. If it has ended too, its output says so.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    Allowance allow(Duration limit) {
        return new Allowance(limit, family::usage);
    }

    /** The next line that it prints; empty if its time runs out first. */
    Optional<String> read(Allowance time) throws ForfeitException, InterruptedException {
        AtomicReference<Optional<String>> line = new AtomicReference<>();
        if (!time.await(nanos -> {
            line.set(output.poll(nanos, TimeUnit.NANOSECONDS));
            return line.get() != null;
        })) {
            return Optional.empty();
        } else if (requireNonNull(line.get()).isPresent()) {
            return line.get();
        } else if (!awaitExit(PIPE_TIME)) {
            throw new ForfeitException("closed its output");
        } else if (CTRL_C_CODES.contains(process.exitValue())) {
            // Some programs heed Ctrl-C anyway. That is no forfeit, so wait for it to interrupt this game.
            Thread.sleep(PIPE_TIME.toMillis());
        }
        throw new ForfeitException("ended with exit code " + process.exitValue());
    }

    void write(List<String> lines) throws ForfeitException, InterruptedException {
        if (!allow(PIPE_TIME).await(nanos -> input.offer(text(lines), nanos, TimeUnit.NANOSECONDS))) {
            throw new ForfeitException("does not read its input");
        }
    }

    private static Optional<String> text(List<String> lines) {
        return Optional.of(String.join("\n", lines) + "\n");
    }

    /** Sends the last lines and closes its input. False if it then does not end by itself in the time given. */
    boolean finish(List<String> lines, Duration limit) throws InterruptedException {
        // Its children can be found only while it lives.
        family.refresh();
        return killed || (input.offer(text(lines)) && input.offer(Optional.empty()) && awaitExit(limit));
    }

    private boolean awaitExit(Duration limit) throws InterruptedException {
        return allow(limit).await(nanos -> process.waitFor(nanos, TimeUnit.NANOSECONDS));
    }

    /** Ends the program and everything that it started. */
    void kill() {
        if (!killed) {
            killed = true;
            family.kill();
            endPipes();
        }
    }

    /** Waits for the threads, so that the program's last words on standard error have been read. */
    private void endPipes() {
        pipes.forEach(Thread::interrupt);
        try {
            for (Thread pipe : pipes) {
                pipe.join(PIPE_TIME.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    String standardError() {
        return errors.text();
    }
}
