package org.gridarcade.cycles.tournament;

import java.time.Duration;
import java.util.function.Supplier;

/**
 * The time that a program has for one task. It is charged for the CPU time that it uses and for the time that it
 * sleeps, but not for waiting for a core, so that a busy machine changes no verdict.
 */
final class Allowance {
    /** What a program is doing at one moment. */
    enum State {
        ASLEEP(1),
        /** Asleep or waiting for a core: the system does not say which. */
        UNKNOWN(10),
        /** Running, or waiting for a core or a disk. */
        RUNNABLE(100);

        /** A program that stays in this state and gets no CPU time is ended after this many times its limit. */
        private final int patience;

        State(int patience) {
            this.patience = patience;
        }
    }

    /** A program's state, and the CPU time that it has used since it was started. */
    record Usage(State state, Duration cpu) {}

    /** Waits up to the given time for something, and says whether it happened. */
    interface Wait {
        boolean upTo(long nanos) throws InterruptedException;
    }

    private static final int LOOKS_PER_LIMIT = 20;
    private static final long SHORTEST_STEP_NANOS = 5_000_000;
    private static final long LONGEST_STEP_NANOS = 50_000_000;

    private final Supplier<Usage> program;
    private final long step;
    private long left;
    private long cpuAtLastLook = -1;

    Allowance(Duration limit, Supplier<Usage> program) {
        this.program = program;
        left = limit.toNanos();
        step = Math.max(SHORTEST_STEP_NANOS, Math.min(LONGEST_STEP_NANOS, left / LOOKS_PER_LIMIT));
    }

    /** Waits for something that the program should do. False if its time runs out first. */
    boolean await(Wait wait) throws InterruptedException {
        while (!wait.upTo(step)) {
            if (left <= 0) {
                return false;
            }
            charge(program.get());
        }
        return true;
    }

    /**
     * Looking costs more than most moves do, so CPU time counts from the first look. Sleep counts in steps and not by
     * the clock, which also runs while the tournament itself waits for a core.
     */
    private void charge(Usage usage) {
        long cpu = usage.cpu().toNanos();
        left -= Math.max(cpuAtLastLook < 0 ? 0 : cpu - cpuAtLastLook, step / usage.state().patience);
        cpuAtLastLook = cpu;
    }
}
