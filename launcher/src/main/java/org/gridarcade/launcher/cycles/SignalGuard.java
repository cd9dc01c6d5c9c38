package org.gridarcade.launcher.cycles;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** On Ctrl-C or SIGTERM, interrupts the thread that made the guard, and delays the exit until the guard is closed. */
final class SignalGuard implements AutoCloseable {
    static final int CTRL_C_STATUS = 130;

    private static final int GRACE_SECONDS = 10;

    private final CountDownLatch closed = new CountDownLatch(1);

    SignalGuard() {
        Thread guarded = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            guarded.interrupt();
            try {
                closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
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
