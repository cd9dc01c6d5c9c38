package org.gridarcade.cycles.net;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.server.Server;

/** Measures how full the server's thread is, and tells the server four times a second. Only that thread calls it. */
final class LoadMeter {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long LATE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Server server;
    private long periodStart = System.nanoTime();
    private long cpuAtStart;
    private int ticks;
    private int lateTicks;

    LoadMeter(Server server) {
        this.server = server;
    }

    /** Late ticks show a thread that is kept from its core, which its own CPU time does not. */
    void ticked(long nanosLate) {
        ticks++;
        lateTicks += nanosLate > LATE_NANOS ? 1 : 0;
        long now = System.nanoTime();
        if (now - periodStart >= PERIOD_NANOS) {
            long cpu = threads.getCurrentThreadCpuTime();
            server.reportLoad((double) (cpu - cpuAtStart) / (now - periodStart), 10 * lateTicks > ticks);
            periodStart = now;
            cpuAtStart = cpu;
            ticks = 0;
            lateTicks = 0;
        }
    }
}
