package org.gridarcade.gt2048.solver;

/**
 * Keeps a long run small without JVM flags. The JVM sizes its heap by the machine, and would fill hundreds of megabytes
 * with short-lived boards before collecting any. So little is alive that collecting early takes milliseconds.
 */
final class HeapTrimmer {
    private static final long MAX_GARBAGE_BYTES = 16_000_000;
    private static final int POSITIONS_PER_CHECK = 128;

    private long aliveBytes;
    private int positions;

    void countPosition() {
        if (++positions % POSITIONS_PER_CHECK == 0 && usedBytes() > aliveBytes + MAX_GARBAGE_BYTES) {
            System.gc();
            aliveBytes = usedBytes();
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
