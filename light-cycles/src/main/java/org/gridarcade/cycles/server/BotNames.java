package org.gridarcade.cycles.server;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;

/** The characters that a server's bots ride as: for each level, one to suit each colour of the palette. */
final class BotNames {
    private BotNames() {}

    /** A level's nth character, with a number if a person has its name. Bots leave the first colours to people. */
    static Rider free(Level level, int nth, Predicate<Name> isTaken) {
        int colour = Colour.PALETTE.size() - 1 - nth;
        String character = characters(level).split(" ", -1)[colour];
        Name name = Stream.iterate(1, number -> number + 1)
                .map(number -> Name.of(number == 1 ? character : character + "-" + number))
                .filter(isTaken.negate())
                .findFirst()
                .orElseThrow();
        return new Rider(name, Colour.PALETTE.get(colour));
    }

    private static String characters(Level level) {
        return switch (level) {
            case EASY -> "Bubble Pumpkin Dumpling Radish Bluebell Custard Puddle Lupin Blossom Sprout";
            case NORMAL -> "Kingfisher Marmoset Ermine Lobster Beetle Hornet Mallard Moth Flamingo Gecko";
            case HARD -> "Frostbite Cinder Wraith Havoc Cobalt Sulphur Undertow Nightshade Scar Venom";
        };
    }
}
