package org.gridarcade.cycles.swing.arena;

import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Keeps AWT from opening a display, which may be gone. AWT decides once, so every test that touches it needs this. */
public final class Headless implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
        System.setProperty("java.awt.headless", "true");
    }
}
