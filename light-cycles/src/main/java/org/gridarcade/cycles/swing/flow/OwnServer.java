package org.gridarcade.cycles.swing.flow;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server that this window runs for friends. It starts and stops in the background, so the window never waits. */
final class OwnServer {
    private final Hosting hosting;
    private final Executor background;
    private @Nullable FutureTask<Hosting.Host> starting;
    private Hosting.@Nullable Host running;

    /** The background runs one task at a time, in order. */
    OwnServer(Hosting hosting, Executor background) {
        this.hosting = hosting;
        this.background = background;
    }

    void start(int seats) {
        starting = new FutureTask<>(() -> hosting.start(seats));
        background.execute(starting);
    }

    boolean isStarting() {
        return starting != null;
    }

    Optional<Hosting.Host> running() {
        return Optional.ofNullable(running);
    }

    /** Tells, once, how the start has turned out. */
    void poll(Consumer<Hosting.Host> onStarted, Consumer<String> onFailure) {
        FutureTask<Hosting.Host> task = starting;
        if (task != null && task.isDone()) {
            starting = null;
            running = result(task, onFailure).orElse(null);
            running().ifPresent(onStarted);
        }
    }

    /** Stops the server, even one that has not finished starting. */
    void stop() {
        running().ifPresent(host -> background.execute(host::close));
        FutureTask<Hosting.Host> abandoned = starting;
        if (abandoned != null) {
            background.execute(() -> result(abandoned, failure -> {}).ifPresent(Hosting.Host::close));
        }
        running = null;
        starting = null;
    }

    private static Optional<Hosting.Host> result(FutureTask<Hosting.Host> task, Consumer<String> onFailure) {
        try {
            return Optional.of(task.get());
        } catch (ExecutionException e) {
            onFailure.accept(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }
}
