package org.gridarcade.cycles.check;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Collects the verdicts. A failure outweighs any success, and a success any trial that was cut short. */
final class Verdicts {
    private static final int MAX_QUOTED_CHARS = 120;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private final Map<Requirement, Verdict> verdicts = new EnumMap<>(Requirement.class);

    void met(Requirement requirement) {
        if (!hasFailed(requirement)) {
            verdicts.put(requirement, new Verdict.Met());
        }
    }

    void failed(Requirement requirement, String sent, String expected, String got) {
        if (!hasFailed(requirement)) {
            verdicts.put(requirement, new Verdict.Unmet(sent, expected, got));
        }
    }

    void judge(Requirement requirement, boolean isMet, String sent, String expected, String got) {
        if (isMet) {
            met(requirement);
        } else {
            failed(requirement, sent, expected, got);
        }
    }

    void notTried(Requirement requirement, String reason) {
        verdicts.putIfAbsent(requirement, new Verdict.NotTried(reason));
    }

    /** Runs a trial. If it is cut short, that is why its requirements were not tried. */
    void attempt(Runnable trial, Requirement... requirements) {
        try {
            trial.run();
        } catch (CannotTryException cutShort) {
            for (Requirement requirement : requirements) {
                notTried(requirement, String.valueOf(cutShort.getMessage()));
            }
        }
    }

    /** Cuts a trial short if its verdict would rest on a requirement that has failed. */
    void relyOn(Requirement... requirements) {
        for (Requirement requirement : requirements) {
            if (hasFailed(requirement)) {
                throw new CannotTryException("it rests on a line that failed (" + requirement.text() + ")");
            }
        }
    }

    boolean hasFailed(Requirement requirement) {
        return verdicts.get(requirement) instanceof Verdict.Unmet;
    }

    Map<Requirement, Verdict> all() {
        return new EnumMap<>(verdicts);
    }

    static String quote(Optional<String> reply) {
        return reply.map(Verdicts::quote).orElse("no reply");
    }

    /** A server's text, shortened and escaped so that it can neither fill nor steer a terminal. */
    static String quote(String text) {
        String start = text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text;
        return '"'
                + UNPRINTABLE
                        .matcher(start)
                        .replaceAll(
                                found -> String.format("<U+%04X>", found.group().codePointAt(0)))
                + '"';
    }
}
