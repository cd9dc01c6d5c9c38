package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.gridarcade.cycles.bot.RouteSearch.Style;
import org.gridarcade.cycles.rules.Grid;

/**
 * Fills a rider's {@link Home}. At the time limit the longest wall wins, so it rides the {@link Route} that lays most
 * by then, and now and again plans one in a slightly different style to see whether that lays more.
 */
final class Filler {
    /** With no time limit, the room is made to last this long from any moment. */
    private static final int ENDLESS_FRAMES = 300 * Grid.FRAMES_PER_SECOND;

    /** A new route is challenged in each of its first frames, and from then on only every few seconds. */
    private static final int EAGER_FRAMES = 12;

    private static final int FRAMES_BETWEEN_PLANS = 80;

    /** In between, only so much of the route is checked for new walls. */
    private static final int LOOK_FRAMES = 3;

    /** Hugging every step pays only in a room so short that frames may be as short as this. */
    private static final int TIGHT_PIXELS = 4;

    private final Random random;
    private Route route = Route.none();
    private Style style = new Style(true, 6, false);
    private int framesRidden;

    Filler(Random random) {
        this.random = random;
    }

    /** Chooses a move of one frame. */
    Move choose(CycleForecast forecast, Home home) {
        int framesLeft = forecast.framesLeft().orElse(ENDLESS_FRAMES);
        boolean isDue = framesRidden % FRAMES_BETWEEN_PLANS == 0;
        if (!route.isClear(forecast, isDue ? framesLeft : LOOK_FRAMES)) {
            route = Route.none();
            framesRidden = 0;
            for (Style first : List.of(style, style.mirrored(), Style.TIGHTEST)) {
                challenge(forecast, home::isNear, first, framesLeft);
            }
        } else if (isDue || framesRidden < EAGER_FRAMES) {
            // A rider whose room will not last has nothing to lose by a way out of it.
            challenge(forecast, route.pixels() < framesLeft ? pixel -> true : home::isNear, variant(), framesLeft);
        }
        framesRidden++;
        if (route.pixels() == 0) {
            return new Move(forecast.cycle().heading(), 1, 1);
        }
        // At this pace a route that is too short for top speed slows to speed 1, and ends with the game.
        return route.take(Math.max(1, 2 * route.pixels() / framesLeft - 1));
    }

    private void challenge(CycleForecast forecast, Predicate<Pixel> bounds, Style other, int framesLeft) {
        Route found = RouteSearch.find(forecast, bounds, other, framesLeft);
        if (found.pixels() > route.pixels()) {
            route = found;
            style = other;
        }
    }

    private Style variant() {
        int shortest = Math.max(1, Math.min(Grid.MAX_SPEED, style.shortest() + random.nextInt(5) - 2));
        Style variant = new Style(style.hasWallOnRight(), shortest, shortest <= TIGHT_PIXELS && random.nextBoolean());
        return random.nextInt(3) == 0 ? variant.mirrored() : variant;
    }
}
