package org.gridarcade.gt2048.paint;

import java.util.Map;
import java.util.stream.Stream;

/** What the terminal can show, and what the player prefers. */
public record DisplaySettings(ColourDepth depth, boolean unicode, Theme theme, boolean animated) {
    /** The first of the locale's variables that is set decides, as it does for other programs. */
    public static boolean localeIsUtf8(Map<String, String> environment) {
        return Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .limit(1)
                .anyMatch(value -> value.matches("(?i).*utf-?8.*"));
    }

    /** Without a theme's colours, tiles are drawn as outlines. */
    public boolean isThemed() {
        return depth == ColourDepth.INDEXED || depth == ColourDepth.TRUE_COLOUR;
    }

    public Palette palette() {
        return isThemed() ? theme.palette() : Palette.BASIC;
    }

    public DisplaySettings withNextTheme() {
        return new DisplaySettings(depth, unicode, theme.next(), animated);
    }

    public DisplaySettings withAnimationSwitched() {
        return new DisplaySettings(depth, unicode, theme, !animated);
    }
}
