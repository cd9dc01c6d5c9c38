package org.gridarcade.launcher.cycles;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C or SIGTERM into an interrupt of the thread that made it, and lets that wind up until it is closed. */
final class SignalGuard implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 10;

    private final CountDownLatch closed = new CountDownLatch(1);

    SignalGuard() {
        Thread guarded = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            guarded.interrupt();
            try {
                closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
    }

    @Override
    public void close() {
        closed.countDown();
    }
}
