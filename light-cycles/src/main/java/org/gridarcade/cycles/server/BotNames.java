package org.gridarcade.cycles.server;

import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;

/** The characters that a server's bots ride as: for each level, one to suit each colour of the palette. */
final class BotNames {
    private BotNames() {}

    /** A level's nth character. Bots leave the palette's first colours to people. */
    static Rider character(Level level, int nth) {
        int colour = Colour.PALETTE.size() - 1 - nth;
        return new Rider(Name.of(characters(level).split(" ", -1)[colour]), Colour.PALETTE.get(colour));
    }

    /** A name, then the same with each number from 2 on. */
    static Stream<Name> numbered(Name name) {
        return Stream.iterate(1, number -> number + 1).map(number -> number == 1 ? name : Name.of(name + "-" + number));
    }

    private static String characters(Level level) {
        return switch (level) {
            case NOVICE -> "Drizzle Biscuit Snowdrop Jelly Pebble Noodle Pickle Button Muffin Pip";
            case EASY -> "Bubble Pumpkin Dumpling Radish Bluebell Custard Puddle Lupin Blossom Sprout";
            case CASUAL -> "Breeze Ginger Pearl Cherry Denim Lemon Jade Heather Peony Mint";
            case NORMAL -> "Kingfisher Marmoset Ermine Lobster Beetle Hornet Mallard Moth Flamingo Gecko";
            case SKILLED -> "Zephyr Comet Quartz Rocket Sonar Bolt Radar Nebula Nova Laser";
            case TOUGH -> "Glacier Tiger Sabre Blaze Steel Jackal Viper Raven Thorn Mantis";
            case HARD -> "Frostbite Cinder Wraith Havoc Cobalt Sulphur Undertow Nightshade Scar Venom";
        };
    }
}
