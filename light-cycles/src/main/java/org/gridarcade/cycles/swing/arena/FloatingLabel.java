package org.gridarcade.cycles.swing.arena;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;

/**
 * A few words that float by a place in the arena.
 *
 * @param solid whether they stand dark on the ink, as for the player's own cycle, rather than in it
 */
record FloatingLabel(String text, Color ink, boolean solid, double opacity) {
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.BOLD, 15);

    /** Paints above or below a point, moving aside rather than leaving the picture. */
    void paint(Graphics2D g, double x, double y, boolean below, double unit, int side) {
        if (opacity <= 0) {
            return;
        }
        g.setFont(FONT.deriveFont((float) (FONT.getSize() * unit)));
        FontMetrics metrics = g.getFontMetrics();
        double width = metrics.stringWidth(text) + 18 * unit;
        double height = 24 * unit;
        double left = Math.max(0, Math.min(side - width, x - width / 2));
        double over = y - 30 * unit - height;
        double under = y + 30 * unit;
        double top = over < 0 || (below && under + height <= side) ? under : over;
        g.setColor(solid ? RiderColours.faded(ink, opacity) : RiderColours.faded(RiderColours.NIGHT, 0.55 * opacity));
        g.fill(new RoundRectangle2D.Double(left, top, width, height, height, height));
        g.setColor(RiderColours.faded(solid ? RiderColours.NIGHT : paler(ink), opacity));
        g.drawString(text, (float) (left + 9 * unit), (float)
                (top + (height + metrics.getAscent() - metrics.getDescent()) / 2));
    }

    /** A deep ink would be lost among its own walls. */
    private static Color paler(Color ink) {
        return new Color((ink.getRed() + 255) / 2, (ink.getGreen() + 255) / 2, (ink.getBlue() + 255) / 2);
    }
}
