package org.gridarcade.cycles.net;

import java.util.concurrent.TimeUnit;

/** Says when each tick is due. Ticks are counted from the start, so that lateness never adds up to drift. */
public final class FixedRateTimer {
    /** After a longer stall, such as a laptop's sleep, missed ticks are dropped: nobody could steer through them. */
    private static final long MAX_BEHIND_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final long periodNanos;
    private long due;

    public FixedRateTimer(long periodNanos, long now) {
        this.periodNanos = periodNanos;
        due = now + periodNanos;
    }

    /** Takes the next tick if it is due, and says whether it was. */
    public boolean tryTick(long now) {
        if (now - due < 0) {
            return false;
        }
        due = (now - due > MAX_BEHIND_NANOS ? now : due) + periodNanos;
        return true;
    }

    long nanosLate(long now) {
        return Math.max(0, now - due);
    }

    public long nanosToNextTick(long now) {
        return Math.max(0, due - now);
    }
}
