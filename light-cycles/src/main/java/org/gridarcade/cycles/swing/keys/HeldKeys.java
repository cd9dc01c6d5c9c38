package org.gridarcade.cycles.swing.keys;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Knows which keys are down, and when each is due to repeat. The system's own repeat is no use to a game: it starts
 * late, and stops when any other key is pressed.
 */
public final class HeldKeys {
    static final long FIRST_REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(220);
    static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Map<Integer, Long> dueAt = new LinkedHashMap<>();

    /** Returns false if the key was down already, as it is when the system repeats it. */
    public boolean press(int code, long now) {
        return dueAt.putIfAbsent(code, now + FIRST_REPEAT_NANOS) == null;
    }

    public void release(int code) {
        dueAt.remove(code);
    }

    public void releaseAll() {
        dueAt.clear();
    }

    /** The keys that repeat now. */
    public List<Integer> repeat(long now) {
        List<Integer> due = dueAt.entrySet().stream()
                .filter(key -> now - key.getValue() >= 0)
                .map(Map.Entry::getKey)
                .toList();
        due.forEach(code -> dueAt.put(code, now + REPEAT_NANOS));
        return due;
    }
}
