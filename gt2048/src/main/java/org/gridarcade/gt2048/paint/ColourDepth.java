package org.gridarcade.gt2048.paint;

import java.util.Map;

/** How many colours a terminal shows. */
public enum ColourDepth {
    NONE,
    BASIC,
    INDEXED,
    TRUE_COLOUR;

    /** Judges by the terminal's type and the variables that terminals and users set. */
    public static ColourDepth of(String type, Map<String, String> environment) {
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty() || type.matches("vt\\d+.*|.*-(m|mono)")) {
            return NONE;
        }
        if (environment.getOrDefault("COLORTERM", "").matches("truecolor|24bit")
                || environment.containsKey("WT_SESSION")
                || type.matches(".*(direct|kitty|ghostty|alacritty|wezterm|foot|windows-vtp).*")) {
            return TRUE_COLOUR;
        }
        return type.contains("256color") ? INDEXED : BASIC;
    }
}
