package org.gridarcade.cycles.client;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.gridarcade.cycles.lan.SendAdvice;

/** Sets a connection's status by how long the server has been silent. */
final class ConnectionMonitor {
    private static final long FIRST_ANSWER_NANOS = TimeUnit.SECONDS.toNanos(4);
    private static final long INTERRUPTED_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);
    private static final long LOST_NANOS = TimeUnit.SECONDS.toNanos(15);

    /** A longer time between ticks is this computer's own stall, as when a window opens slowly or a laptop sleeps. */
    private static final long STALL_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final String server;
    private final Supplier<Optional<String>> sendError;
    private Client.Status status = Client.Status.CONNECTING;
    private String problem = "";
    private long lastHeard;
    private long lastTick;

    ConnectionMonitor(String server, Supplier<Optional<String>> sendError, long now) {
        this.server = server;
        this.sendError = sendError;
        lastHeard = now;
        lastTick = now;
    }

    void welcomed(long now) {
        if (status != Client.Status.CLOSED) {
            status = Client.Status.CONNECTED;
            problem = "";
            lastHeard = now;
        }
    }

    void heard(long now) {
        if (status != Client.Status.CONNECTING) {
            welcomed(now);
        }
    }

    void close(String why) {
        if (status != Client.Status.CLOSED) {
            status = Client.Status.CLOSED;
            problem = why;
        }
    }

    void tick(long now) {
        lastHeard += Math.min(now - lastHeard, Math.max(0, now - lastTick - STALL_NANOS));
        lastTick = now;
        long silence = now - lastHeard;
        if (status == Client.Status.CONNECTING && silence > FIRST_ANSWER_NANOS) {
            close(whyNoAnswer());
        } else if (silence > LOST_NANOS) {
            close("The server at " + server + " has stopped answering.");
        } else if (status == Client.Status.CONNECTED && silence > INTERRUPTED_NANOS) {
            status = Client.Status.INTERRUPTED;
            problem = "The server is not answering. Still trying.";
        }
    }

    private String whyNoAnswer() {
        return sendError
                .get()
                .map(error ->
                        "This computer cannot send to " + server + " (" + error + "). " + SendAdvice.forThisComputer())
                .orElse("No server answers at " + server
                        + ". Check the address and the server's firewall, and that it runs with --lan"
                        + " if it is on another computer.");
    }

    Client.Status status() {
        return status;
    }

    String problem() {
        return problem;
    }
}
