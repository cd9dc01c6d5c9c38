package org.gridarcade.cycles.server;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;

/** The characters that a server's bots ride as: for each level, one to suit each colour of the palette. */
final class BotNames {
    private BotNames() {}

    /** The character of this level and palette colour, with a number if somebody has its name. */
    static Name free(Level level, Colour colour, Predicate<Name> isTaken) {
        String character = characters(level).split(" ", -1)[Colour.PALETTE.indexOf(colour)];
        return Stream.iterate(1, number -> number + 1)
                .map(number -> Name.of(number == 1 ? character : character + "-" + number))
                .filter(isTaken.negate())
                .findFirst()
                .orElseThrow();
    }

    private static String characters(Level level) {
        return switch (level) {
            case EASY -> "Bubble Pumpkin Dumpling Radish Bluebell Custard Puddle Lupin Blossom Sprout";
            case NORMAL -> "Kingfisher Marmoset Ermine Lobster Beetle Hornet Mallard Moth Flamingo Gecko";
            case HARD -> "Frostbite Cinder Wraith Havoc Cobalt Sulphur Undertow Nightshade Scar Venom";
        };
    }
}
