package org.gridarcade.cycles.server;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** One server's value for each {@link Limit}. The operator is told the first time that each is reached. */
public final class Limits {
    private final Map<Limit, Integer> changed = new EnumMap<>(Limit.class);
    private final Set<Limit> logged = EnumSet.noneOf(Limit.class);
    private final Consumer<String> log;

    Limits(Consumer<String> log) {
        this.log = log;
    }

    public int get(Limit limit) {
        return changed.getOrDefault(limit, limit.defaultValue());
    }

    public void set(Limit limit, int value) {
        changed.put(limit, value);
    }

    /** Notes that something has been refused or dropped. */
    public void reportReached(Limit limit) {
        if (logged.add(limit)) {
            log.accept("limit reached: " + limit + "=" + get(limit) + "; raise it with --limit " + limit + "=N");
        }
    }

    /** Reports the limit as reached, and returns the reason to give the client. */
    public String refuse(Limit limit) {
        reportReached(limit);
        return reason(limit);
    }

    public String reason(Limit limit) {
        return limit.reason(get(limit));
    }
}
