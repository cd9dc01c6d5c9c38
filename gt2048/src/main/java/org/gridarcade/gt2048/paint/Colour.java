package org.gridarcade.gt2048.paint;

/** A colour, and the escape code parameters that select it. */
public sealed interface Colour {
    /** Whatever the terminal uses when told nothing. */
    Colour DEFAULT = new Basic(9);

    /** The parameters that select it: with a {@code layer} of 3 for text, and 4 for the background. */
    String code(int layer, ColourDepth depth);

    /** One of the terminal's own colours, by its number. */
    record Basic(int number) implements Colour {
        @Override
        public String code(int layer, ColourDepth depth) {
            return Integer.toString(10 * layer + number);
        }
    }

    /** An exact colour, as {@code 0xRRGGBB}. */
    record Rgb(int rgb) implements Colour {
        private static final int FIRST_OF_CUBE = 16;
        private static final int FIRST_GREY = 232;

        @Override
        public String code(int layer, ColourDepth depth) {
            int red = rgb >> 16;
            int green = (rgb >> 8) & 0xFF;
            int blue = rgb & 0xFF;
            return depth == ColourDepth.TRUE_COLOUR
                    ? layer + "8;2;" + red + ";" + green + ";" + blue
                    : layer + "8;5;" + nearestOf256(red, green, blue);
        }

        /** The 256 colours hold a cube of six levels a side, and a finer ramp of greys from 8 to 238. */
        private static int nearestOf256(int red, int green, int blue) {
            int spread = Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
            int brightness = (red + green + blue) / 3;
            if (spread < 32 && brightness < 244) {
                return FIRST_GREY + Math.min(23, Math.max(0, brightness - 3) / 10);
            }
            return FIRST_OF_CUBE + 36 * level(red) + 6 * level(green) + level(blue);
        }

        /** The cube's levels are 0, 95, 135, 175, 215 and 255. */
        private static int level(int channel) {
            return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
        }
    }
}
