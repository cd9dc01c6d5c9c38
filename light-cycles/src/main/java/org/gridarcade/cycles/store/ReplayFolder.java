package org.gridarcade.cycles.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.cycles.replay.Replay;

/** Saves replays, named by date and time, on a thread of its own, so that no game waits for the disk. */
public final class ReplayFolder implements Consumer<Replay>, AutoCloseable {
    private static final int MAX_WAITING = 256;

    private final Path folder;
    private final Consumer<String> log;
    private final ExecutorService writer;

    /**
     * Opens a folder, creating it if need be.
     *
     * @param log is told of each file and each failure, from any thread
     * @throws IOException with a message for the user
     */
    public ReplayFolder(Path folder, Consumer<String> log) throws IOException {
        ReplayFile.prepare(folder);
        this.folder = folder;
        this.log = log;
        writer = new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(MAX_WAITING),
                (task, pool) -> log.accept("a game is not recorded: the disk is not keeping up"));
    }

    @Override
    public void accept(Replay replay) {
        String name = ReplayFile.nameForNow();
        writer.execute(() -> {
            try {
                log.accept("recorded " + ReplayFile.save(replay, folder, name));
            } catch (IOException e) {
                log.accept(String.valueOf(e.getMessage()));
            }
        });
    }

    @Override
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
