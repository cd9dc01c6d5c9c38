package org.gridarcade.gt2048.paint;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The colours of everything on the screen.
 *
 * @param tiles for 2, 4, 8 and so on; the last also serves all larger tiles
 */
public record Palette(
        Colour background, Colour text, Colour faint, Colour accent, Colour board, Colour slot, List<Colour> tiles) {
    /** For terminals with too few colours for a theme: their own background and hues. Yellow is lost on white. */
    static final Palette BASIC = new Palette(
            Colour.DEFAULT,
            Colour.DEFAULT,
            Colour.DEFAULT,
            new Colour.Basic(5),
            Colour.DEFAULT,
            Colour.DEFAULT,
            IntStream.of(9, 6, 2, 4, 1, 5, 6, 2, 4, 1, 5, 2)
                    .<Colour>mapToObj(Colour.Basic::new)
                    .toList());

    private static final Colour DARK_TEXT = new Colour.Rgb(0x2A241E);
    private static final Colour LIGHT_TEXT = new Colour.Rgb(0xFFFFFF);

    public Colour tile(int value) {
        return tiles.get(Math.min(Integer.numberOfTrailingZeros(value), tiles.size()) - 1);
    }

    /** Dark or light, whichever is easier to read on this colour. Without a theme, the terminal's own text colour. */
    public static Colour foregroundOn(Colour colour) {
        if (colour instanceof Colour.Rgb exact) {
            int rgb = exact.rgb();
            double luma = 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 0xFF) + 0.114 * (rgb & 0xFF);
            return luma > 145 ? DARK_TEXT : LIGHT_TEXT;
        }
        return Colour.DEFAULT;
    }
}
