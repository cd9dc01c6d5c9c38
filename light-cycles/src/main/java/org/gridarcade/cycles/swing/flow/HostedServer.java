package org.gridarcade.cycles.swing.flow;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.gridarcade.cycles.rules.RuleSet;

/** The server that this window runs for friends. It starts and stops in the background, so the window never waits. */
final class HostedServer {
    private sealed interface Lifecycle {}

    private record Stopped() implements Lifecycle {}

    private record Starting(FutureTask<Hosting.LanServer> task) implements Lifecycle {}

    private record Running(Hosting.LanServer host) implements Lifecycle {}

    private final Hosting hosting;
    private final Executor background;
    private Lifecycle state = new Stopped();

    /** The background runs one task at a time, in order. */
    HostedServer(Hosting hosting, Executor background) {
        this.hosting = hosting;
        this.background = background;
    }

    void start(int seats, RuleSet rules) {
        FutureTask<Hosting.LanServer> task = new FutureTask<>(() -> hosting.start(seats, rules));
        state = new Starting(task);
        background.execute(task);
    }

    Optional<Hosting.LanServer> running() {
        return state instanceof Running running ? Optional.of(running.host()) : Optional.empty();
    }

    /** Calls one of the two, once, when the server has started or failed to. */
    void poll(Consumer<Hosting.LanServer> onStarted, Consumer<String> onFailure) {
        if (state instanceof Starting starting && starting.task().isDone()) {
            state = result(starting.task(), onFailure)
                    .<Lifecycle>map(Running::new)
                    .orElseGet(Stopped::new);
            running().ifPresent(onStarted);
        }
    }

    /** Stops the server, even one that has not finished starting. */
    void stop() {
        if (state instanceof Running running) {
            background.execute(running.host()::close);
        } else if (state instanceof Starting starting) {
            background.execute(() -> result(starting.task(), failure -> {}).ifPresent(Hosting.LanServer::close));
        }
        state = new Stopped();
    }

    private static Optional<Hosting.LanServer> result(FutureTask<Hosting.LanServer> task, Consumer<String> onFailure) {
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
