package org.gridarcade.gt2048.coach;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.gridarcade.gt2048.rules.Direction;

/** The wording that hints and reviews share. */
public final class Phrases {
    private static final MathContext TWO_DIGITS = new MathContext(2);
    private static final double LEAST_PERCENTAGE = 0.0001;
    private static final double LONGEST_ODDS = 990e9;

    private Phrases() {}

    /**
     * A percentage, which is 0% or 100% only for what is certain. Below 10% it has two digits, which matter there. What
     * would be mostly zeros is given as odds, such as "1 in 19M".
     */
    public static String chance(double chance) {
        if (chance > 0 && chance < LEAST_PERCENTAGE) {
            return odds(Math.min(LONGEST_ODDS, 1 / chance));
        }
        if (chance > 0 && Math.round(10_000 * chance) < 100) {
            return twoDigits(100 * chance).toPlainString() + "%";
        }
        long tenths = Math.round(1000 * chance);
        if (chance > 0 && tenths < 100) {
            return tenths / 10.0 + "%";
        }
        return Math.min(chance < 1 ? 99 : 100, Math.round(100 * chance)) + "%";
    }

    private static String odds(double games) {
        BigDecimal rounded = twoDigits(games);
        int thousands = (rounded.precision() - rounded.scale() - 1) / 3;
        return "1 in " + rounded.scaleByPowerOfTen(-3 * thousands).toPlainString() + "KMB".charAt(thousands - 1);
    }

    private static BigDecimal twoDigits(double number) {
        return BigDecimal.valueOf(number).round(TWO_DIGITS).stripTrailingZeros();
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
