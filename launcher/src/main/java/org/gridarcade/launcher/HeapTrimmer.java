package org.gridarcade.launcher;

import java.util.Timer;
import java.util.TimerTask;

/**
 * Keeps a long run of the 2048 solver small without JVM flags, which {@code java -jar} cannot bring along. The JVM
 * sizes its heap by the machine, and would fill hundreds of megabytes with short-lived boards before collecting any. So
 * little is alive that collecting early takes milliseconds.
 */
final class HeapTrimmer extends TimerTask {
    private static final long MAX_GARBAGE_BYTES = 16_000_000;
    private static final long MILLIS_BETWEEN_CHECKS = 50;

    private long aliveBytes = usedBytes();

    private HeapTrimmer() {}

    /** Trims until the timer is cancelled. */
    static Timer start() {
        Timer timer = new Timer("heap-trimmer", true);
        timer.schedule(new HeapTrimmer(), MILLIS_BETWEEN_CHECKS, MILLIS_BETWEEN_CHECKS);
        return timer;
    }

    @Override
    public void run() {
        if (usedBytes() > aliveBytes + MAX_GARBAGE_BYTES) {
            System.gc();
            aliveBytes = usedBytes();
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
