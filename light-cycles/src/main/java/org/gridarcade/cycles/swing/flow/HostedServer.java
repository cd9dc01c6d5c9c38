package org.gridarcade.cycles.swing.flow;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.gridarcade.cycles.rules.RuleSet;

/** The server that this window runs for friends. It starts and stops in the background, so the window never waits. */
final class HostedServer {
    private final Executor background;
    private volatile Optional<Hosting.LanServer> running = Optional.empty();
    private volatile Optional<String> failure = Optional.empty();

    /** The background runs one task at a time, in order. */
    HostedServer(Hosting hosting, int seats, RuleSet rules, Executor background) {
        this.background = background;
        background.execute(() -> {
            try {
                running = Optional.of(hosting.start(seats, rules));
            } catch (IOException | RuntimeException e) {
                failure = Optional.of(String.valueOf(e.getMessage()));
            }
        });
    }

    Optional<Hosting.LanServer> running() {
        return running;
    }

    /** Why it could not start. */
    Optional<String> failure() {
        return failure;
    }

    /** Stops the server, even one that has not finished starting. */
    void stop() {
        background.execute(() -> running.ifPresent(Hosting.LanServer::close));
    }
}
