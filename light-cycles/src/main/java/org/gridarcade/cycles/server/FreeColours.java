package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Rider;

/** Chooses colours for riders who have not chosen their own. */
final class FreeColours {
    /** About 2^24 over the golden ratio, whose multiples fall far apart. */
    private static final int STEP = 0x9E3779;

    private static final int BRIGHT = 0xE0;

    private FreeColours() {}

    /** The palette's first free colour, or another bright one once the palette is used up. */
    static Colour forPerson(List<Rider> others) {
        Set<Colour> taken = others.stream().map(Rider::colour).collect(Collectors.toSet());
        Stream<Colour> beyondPalette = IntStream.iterate(STEP, rgb -> (rgb + STEP) & 0xFFFFFF)
                .filter(rgb -> (rgb >> 8 & 0xFF) >= BRIGHT || rgb >> 16 >= BRIGHT)
                .mapToObj(Colour::new);
        return Colour.free(taken).stream()
                .findFirst()
                .or(() ->
                        beyondPalette.filter(colour -> !taken.contains(colour)).findFirst())
                .orElseThrow();
    }

    /** Bots take colours from the palette's end, and leave the best to people. */
    static Colour forBot(List<Rider> othersInGame) {
        List<Colour> free = Colour.free(othersInGame.stream().map(Rider::colour).toList());
        return free.get(free.size() - 1);
    }
}
