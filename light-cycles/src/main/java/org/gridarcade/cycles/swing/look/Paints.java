package org.gridarcade.cycles.swing.look;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;

/** The painting basics that the screens and the arena share. */
public final class Paints {
    /** The background around the arena and behind the screens. */
    public static final Color NIGHT = new Color(0x04070F);

    private Paints() {}

    /** The colour at an opacity, which is clamped to the range from 0 to 1. */
    public static Color faded(Color colour, double opacity) {
        int alpha = (int) Math.round(255 * Math.max(0, Math.min(1, opacity)));
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
    }

    /** Turns on antialiasing, and the placing of strokes and text at fractions of a pixel. */
    public static void smooth(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }
}
