package org.gridarcade.cycles.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/** Someone's program, run by the shell. Threads tend its pipes, so that whatever it does, no call here hangs. */
final class RiderProcess {
    /** In the environment of the program and so of all that it starts, by which those are found once orphaned. */
    private static final String MARK = "GRID_ARCADE_RIDER";

    private static final int QUEUE_LINES = 256;
    private static final int MAX_KILL_ROUNDS = 50;
    private static final int PIPE_END_MILLIS = 1000;

    private final String command;
    private final String id = UUID.randomUUID().toString();
    private final BlockingQueue<Optional<String>> output = new ArrayBlockingQueue<>(QUEUE_LINES);
    private final BlockingQueue<Optional<String>> input = new ArrayBlockingQueue<>(QUEUE_LINES);
    private final List<Thread> pipes = new CopyOnWriteArrayList<>();
    private final ErrorLog errors = new ErrorLog();
    private volatile @Nullable Process process;

    RiderProcess(String command) {
        this.command = command;
    }

    void start() throws ForfeitException {
        ProcessBuilder builder = new ProcessBuilder(throughShell());
        builder.environment().put(MARK, id);
        try {
            Process started = builder.start();
            process = started;
            pipes.add(new Thread(() -> pumpOutput(started), "rider-output"));
            pipes.add(new Thread(() -> pumpInput(started), "rider-input"));
            pipes.add(new Thread(() -> errors.drain(started.errorReader(UTF_8)), "rider-errors"));
        } catch (IOException e) {
            throw new ForfeitException("could not be started: " + e.getMessage());
        }
        for (Thread pipe : pipes) {
            pipe.setDaemon(true);
            pipe.start();
        }
    }

    /** With {@code /s}, cmd takes off the outer quotes and leaves the command's own alone. */
    private List<String> throughShell() {
        return File.separatorChar == '\\'
                ? List.of("cmd", "/d", "/s", "/c", '"' + command + '"')
                : List.of("/bin/sh", "-c", command);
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

    /** The next line that it prints; empty if none comes by a time on {@link System#nanoTime}'s clock. */
    Optional<String> read(long deadline) throws ForfeitException, InterruptedException {
        Optional<String> line = output.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (line == null) {
            return Optional.empty();
        } else if (line.isPresent()) {
            return line;
        }
        Process ended = requireNonNull(process);
        throw new ForfeitException(
                ended.waitFor(1, TimeUnit.SECONDS) ? "ended with exit code " + ended.exitValue() : "closed its output");
    }

    void write(List<String> lines) throws ForfeitException, InterruptedException {
        if (!input.offer(text(lines), 1, TimeUnit.SECONDS)) {
            throw new ForfeitException("does not read its input");
        }
    }

    private static Optional<String> text(List<String> lines) {
        return Optional.of(String.join("\n", lines) + "\n");
    }

    /** Sends the last lines, closes its input, and gives it a moment to end by itself. */
    void finish(List<String> lines, Duration timeouts) {
        try {
            if (process != null && input.offer(text(lines)) && input.offer(Optional.empty())) {
                process.waitFor(timeouts.toNanos(), TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Ends the program and everything that it started. */
    void kill() {
        Process started = process;
        process = null;
        if (started != null) {
            List<ProcessHandle> family = Stream.concat(Stream.of(started.toHandle()), started.descendants())
                    .toList();
            // One may start another just as it is ended, so the search goes on until it finds none.
            for (int round = 0; round < MAX_KILL_ROUNDS && !family.isEmpty(); round++) {
                family.forEach(ProcessHandle::destroyForcibly);
                family = ProcessHandle.allProcesses().filter(this::isMarked).toList();
            }
            endPipes();
        }
    }

    /** Waits for the threads, so that the program's last words on standard error have been read. */
    private void endPipes() {
        pipes.forEach(Thread::interrupt);
        try {
            for (Thread pipe : pipes) {
                pipe.join(PIPE_END_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    String standardError() {
        return errors.text();
    }

    /** Only Linux shows a process's environment. Elsewhere, those that lost their parent are missed. */
    private boolean isMarked(ProcessHandle candidate) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc", String.valueOf(candidate.pid()), "environ"));
            return new String(environment, StandardCharsets.ISO_8859_1).contains(MARK + "=" + id);
        } catch (IOException e) {
            return false;
        }
    }
}
