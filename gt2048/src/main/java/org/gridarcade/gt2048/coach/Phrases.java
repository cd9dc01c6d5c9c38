package org.gridarcade.gt2048.coach;

import java.util.Locale;
import org.gridarcade.gt2048.rules.Direction;

/** The wording that hints and reviews share. */
public final class Phrases {
    private Phrases() {}

    /** A percentage, which is 0% or 100% only for what is certain. Below 10% it has two digits, which matter there. */
    public static String percent(double chance) {
        long hundredths = Math.round(10_000 * chance);
        if (chance > 0 && hundredths < 100) {
            return Math.max(1, hundredths) / 100.0 + "%";
        }
        long tenths = Math.round(1000 * chance);
        if (chance > 0 && tenths < 100) {
            return tenths / 10.0 + "%";
        }
        return Math.min(chance < 1 ? 99 : 100, Math.round(100 * chance)) + "%";
    }

    static String points(double points) {
        return String.format(Locale.ROOT, "%,d", Math.round(points));
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String capitalised(Direction direction) {
        return direction.name().charAt(0) + direction.word().substring(1);
    }
}
