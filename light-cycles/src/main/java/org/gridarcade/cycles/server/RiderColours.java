package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Rider;

/** Chooses colours, so that no two entrants have the same and the riders of a game are easy to tell apart. */
final class RiderColours {
    /** About 2^24 over the golden ratio, whose multiples fall far apart. */
    private static final int STEP = 0x9E3779;

    private static final int BRIGHT = 0xE0;

    /** A little less than the {@link #distance} between the palette's closest two. */
    private static final int MIN_DISTANCE = 110;

    private RiderColours() {}

    /** The palette's first free colour, or another bright one once the palette is used up. */
    static Colour firstFree(Set<Colour> taken) {
        Stream<Colour> beyondPalette = IntStream.iterate(STEP, rgb -> (rgb + STEP) & 0xFFFFFF)
                .filter(rgb -> (rgb >> 8 & 0xFF) >= BRIGHT || rgb >> 16 >= BRIGHT)
                .mapToObj(Colour::new);
        return Colour.free(taken).stream()
                .findFirst()
                .or(() ->
                        beyondPalette.filter(colour -> !taken.contains(colour)).findFirst())
                .orElseThrow();
    }

    /**
     * Colours a game's riders. A chosen colour stays, unless a walk-in has it: they can see only the lobby's colours.
     * Any other stays if it is from the palette and stands out. The rest get the palette's most distinct for this game.
     */
    static List<Rider> inGame(List<Entrant> riders) {
        Map<Entrant, Colour> given = new HashMap<>();
        riders.stream()
                .sorted(Comparator.comparingInt(RiderColours::precedence))
                .forEachOrdered(rider -> {
                    int distance = distanceToNearest(rider.colour(), given.values());
                    if (rider.choseColour()
                            ? distance > 0
                            : distance >= MIN_DISTANCE && Colour.PALETTE.contains(rider.colour())) {
                        given.put(rider, rider.colour());
                    }
                });
        List<Rider> coloured = new ArrayList<>();
        for (Entrant rider : riders) {
            if (!given.containsKey(rider)) {
                given.put(
                        rider,
                        Collections.max(
                                Colour.PALETTE,
                                Comparator.comparingInt(colour -> distanceToNearest(colour, given.values()))));
            }
            coloured.add(new Rider(rider.name(), Objects.requireNonNull(given.get(rider))));
        }
        return coloured;
    }

    private static int precedence(Entrant rider) {
        if (rider.is(Entrant.Kind.WALK_IN)) {
            return rider.takesSeat() ? 0 : 2;
        }
        return rider.is(Entrant.Kind.BOT) ? 4 : rider.choseColour() ? 1 : 3;
    }

    private static int distanceToNearest(Colour colour, Collection<Colour> others) {
        return others.stream().mapToInt(other -> distance(colour, other)).min().orElse(Integer.MAX_VALUE);
    }

    /** The distance in RGB, with each channel weighted by how much the eye makes of it. */
    static int distance(Colour one, Colour other) {
        int red = (one.rgb() >> 16) - (other.rgb() >> 16);
        int green = (one.rgb() >> 8 & 0xFF) - (other.rgb() >> 8 & 0xFF);
        int blue = (one.rgb() & 0xFF) - (other.rgb() & 0xFF);
        return (int) Math.sqrt(3 * red * red + 4 * green * green + 2 * blue * blue);
    }
}
