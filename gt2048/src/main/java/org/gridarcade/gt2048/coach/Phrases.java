package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.Locale;
import org.gridarcade.gt2048.rules.Direction;

/** The wording that hints and reviews share. */
public final class Phrases {
    private Phrases() {}

    /** A whole percentage, which is 0% or 100% only for what is certain. */
    public static String percent(double chance) {
        long rounded = Math.round(100 * chance);
        return (chance > 0 && chance < 1 ? Math.max(1, Math.min(99, rounded)) : rounded) + "%";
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

    /** Names the best choice, or all that tie for it. */
    static String verdict(List<Hint.Choice> possible) {
        List<Direction> best = possible.stream()
                .filter(Hint.Choice::best)
                .map(Hint.Choice::direction)
                .toList();
        String first = capitalised(best.get(0));
        return switch (best.size()) {
            case 1 -> first + (possible.size() == 1 ? " is the only move." : " is best.");
            case 2 -> "%s and %s are equally good.".formatted(first, best.get(1).word());
            case 3 ->
                "%s, %s and %s are equally good."
                        .formatted(first, best.get(1).word(), best.get(2).word());
            default -> "All moves are equally good.";
        };
    }
}
