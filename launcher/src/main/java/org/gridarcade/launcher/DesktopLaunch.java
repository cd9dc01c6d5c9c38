package org.gridarcade.launcher;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.PushbackInputStream;

/** Tells a start from a desktop, where nobody would see the menu, from one in a terminal or a pipe. */
final class DesktopLaunch {
    private DesktopLaunch() {}

    /** A desktop gives a program a screen, but no terminal and nothing to read. Whatever is read here is put back. */
    static boolean isDetected(PushbackInputStream in) {
        if (Boolean.getBoolean("arcade.script") || hasTerminal()) {
            return false;
        }
        try {
            int first = in.read();
            if (first >= 0) {
                in.unread(first);
                return false;
            }
        } catch (IOException ignored) {
            // On Windows there is not even an empty input.
        }
        return !GraphicsEnvironment.isHeadless();
    }

    /** Java 22 to 24 have a console even without a terminal; there a double-click is missed. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasTerminal() {
        return System.console() != null;
    }
}
