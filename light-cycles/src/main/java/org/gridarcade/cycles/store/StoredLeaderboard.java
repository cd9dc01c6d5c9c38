package org.gridarcade.cycles.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.server.Leaderboard;
import org.jspecify.annotations.Nullable;

/**
 * A leader board that is kept in a file by a thread of its own, so that a game never waits for the disk. It follows
 * changes that others make to the file, and keeps a win that cannot be written until it can.
 */
public final class StoredLeaderboard implements Leaderboard, AutoCloseable {
    private static final long CHECK_MILLIS = 100;
    private static final int MAX_UNSAVED = 10_000;

    private final LeaderboardFile file;
    private final Consumer<String> log;
    private final ScheduledExecutorService fileThread = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "cycles-leaderboard");
        thread.setDaemon(true);
        return thread;
    });
    private final BlockingQueue<Score> arriving = new LinkedBlockingQueue<>(MAX_UNSAVED);
    private volatile List<Score> best = List.of();

    // The rest is used only on the file thread.
    private final Deque<Score> unsaved = new ArrayDeque<>();
    private LeaderboardReader.Contents contents = new LeaderboardReader.Contents(List.of(), List.of());
    private LeaderboardFile.@Nullable Stamp stampWhenRead;
    private boolean failing;

    private StoredLeaderboard(Path path, Consumer<String> log) {
        file = new LeaderboardFile(path);
        this.log = log;
    }

    /**
     * Opens a leader board, creating its file if need be.
     *
     * @param log takes lines for the operator, from any thread
     * @throws IOException with the cause and the remedy, if the file cannot be read and written
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its failures, and runs until the board is closed.
    public static StoredLeaderboard open(Path path, Consumer<String> log) throws IOException {
        StoredLeaderboard board = new StoredLeaderboard(path, log);
        try {
            board.file.create();
            board.readIfChanged();
        } catch (IOException e) {
            throw new IOException(
                    "cannot write the leader board " + board.path() + " (" + FileProblem.describe(e)
                            + "): make it writable, or choose another file with --leaderboard",
                    e);
        }
        board.best = board.contents.best();
        board.fileThread.scheduleWithFixedDelay(board::synchronize, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
        return board;
    }

    public Path path() {
        return file.path();
    }

    @Override
    public List<Score> best() {
        return best;
    }

    @Override
    public Future<?> enter(Score win) {
        if (!arriving.offer(win)) {
            reportUnsaved(win);
            return CompletableFuture.completedFuture(win);
        }
        return fileThread.submit(this::synchronize);
    }

    /** Removes every win of a name, and returns how many there were. It waits for the disk. */
    public int strike(Name name) throws IOException {
        return edit(() -> {
            int written = file.strike(name);
            int before = unsaved.size();
            unsaved.removeIf(win -> win.name().equals(name));
            return written + before - unsaved.size();
        });
    }

    /** Adds all the wins of another leader board, or none, and returns how many. It waits for the disk. */
    public int merge(Path other) throws IOException {
        return edit(() -> {
            if (Files.isSameFile(other, path())) {
                throw new IOException("it is this server's own leader board");
            }
            List<Score> wins = new LeaderboardFile(other).readEveryWin();
            if (!wins.isEmpty()) {
                file.append(wins);
            }
            return wins.size();
        });
    }

    private int edit(IOSupplier<Integer> change) throws IOException {
        try {
            return CompletableFuture.supplyAsync(
                            () -> {
                                synchronize();
                                int count = Uncheck.get(change);
                                stampWhenRead = null;
                                synchronize();
                                return count;
                            },
                            fileThread)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException problem) {
                throw new IOException(FileProblem.describe(requireNonNull(problem.getCause())), e);
            }
            throw e;
        }
    }

    /** Writes all waiting wins together, since on a busy server they come faster than a disk can sync. */
    private void synchronize() {
        arriving.drainTo(unsaved);
        while (unsaved.size() > MAX_UNSAVED) {
            reportUnsaved(unsaved.remove());
        }
        try {
            save();
        } catch (IOException e) {
            if (!failing) {
                log.accept("cannot write the leader board " + path() + " (" + FileProblem.describe(e)
                        + "): wins are kept, and will be written as soon as they can be");
            }
            failing = true;
        }
        try {
            readIfChanged();
        } catch (IOException ignored) {
            // An editor may be replacing the file just now. What was read last stands until the next check.
        }
        best = Score.best(Stream.concat(contents.best().stream(), unsaved.stream()));
    }

    private void save() throws IOException {
        if (!unsaved.isEmpty()) {
            List<Score> wins = List.copyOf(unsaved);
            LeaderboardFile.Change change = file.append(wins);
            unsaved.clear();
            // If nobody else has touched the file, there is no need to read it all again.
            if (change.before().equals(stampWhenRead)) {
                List<Score> latest = Score.best(Stream.concat(contents.best().stream(), wins.stream()));
                contents = new LeaderboardReader.Contents(latest, contents.problems());
                stampWhenRead = change.after();
            }
        }
        if (failing) {
            failing = false;
            log.accept("the leader board is written again, with every win");
        }
    }

    private void readIfChanged() throws IOException {
        LeaderboardFile.Stamp stamp = file.stamp();
        if (!stamp.equals(stampWhenRead)) {
            LeaderboardReader.Contents latest = file.read();
            latest.problems().stream()
                    .filter(problem -> !contents.problems().contains(problem))
                    .forEach(problem -> log.accept("leader board " + path() + ": " + problem));
            contents = latest;
            stampWhenRead = stamp;
        }
    }

    private void reportUnsaved(Score win) {
        log.accept("this win could not be written; add the line to " + path() + " by hand: " + win);
    }

    /** Tries once more to write what is unsaved, and otherwise hands it to the operator. */
    @Override
    public synchronized void close() {
        if (!fileThread.isShutdown()) {
            CompletableFuture.runAsync(
                            () -> {
                                synchronize();
                                unsaved.forEach(this::reportUnsaved);
                                unsaved.clear();
                            },
                            fileThread)
                    .join();
            fileThread.shutdown();
        }
    }
}
