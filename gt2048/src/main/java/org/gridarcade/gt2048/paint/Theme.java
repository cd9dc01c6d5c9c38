package org.gridarcade.gt2048.paint;

import java.util.Locale;
import java.util.stream.IntStream;

/** The colour schemes to choose from. */
public enum Theme {
    DARK(
            0x14161F, 0xECEEF5, 0x9298B0, 0xFFD23F, 0x222635, 0x2F3447, 0x56608A, 0x4A72C9, 0x2FA4D9, 0x2FC4B2,
            0x6BD16B, 0xC3DB4F, 0xFFA940, 0xF2683C, 0xE22C86, 0xB84FE0, 0xFFD23F, 0xFFFFFF, 0x9BF6FF, 0xFFC2E2,
            0x7A3CFF),
    LIGHT(
            0xFBF8F1, 0x40382F, 0x766B5E, 0xB4480F, 0xB5A898, 0xCFC4B6, 0xF4EDE4, 0xF2E0B8, 0xF6B573, 0xF5945A,
            0xE4643F, 0xD63C2A, 0xF3DA7A, 0xF0C73E, 0x9CC45A, 0x3A9B7A, 0xFFB400, 0x7A4FB5, 0x3566C0, 0xB03078,
            0x35302A),
    /** Blues, then yellows and oranges, each ordered by lightness: nothing rests on telling red from green. */
    COLOUR_BLIND(
            0x121212, 0xF2F2F2, 0xA6A6A6, 0xF0E442, 0x262626, 0x3A3A3A, 0x17457F, 0x0F6FC6, 0x56A8F0, 0xA5D4FF,
            0xE8F4FF, 0xFFF0A0, 0xFFC933, 0xE69500, 0xB85C00, 0x7A3A00, 0xFFFF00, 0xFFFFFF, 0x9E9E9E, 0x5F5FD7,
            0x000000);

    /** Immutable, although the checker cannot see that of its list. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final Palette palette;

    Theme(int background, int text, int faint, int accent, int board, int slot, int... tiles) {
        palette = new Palette(
                new Colour.Rgb(background),
                new Colour.Rgb(text),
                new Colour.Rgb(faint),
                new Colour.Rgb(accent),
                new Colour.Rgb(board),
                new Colour.Rgb(slot),
                IntStream.of(tiles).<Colour>mapToObj(Colour.Rgb::new).toList());
    }

    Palette palette() {
        return palette;
    }

    public Theme next() {
        return switch (this) {
            case DARK -> LIGHT;
            case LIGHT -> COLOUR_BLIND;
            case COLOUR_BLIND -> DARK;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
