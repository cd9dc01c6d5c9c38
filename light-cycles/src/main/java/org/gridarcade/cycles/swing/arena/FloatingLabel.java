package org.gridarcade.cycles.swing.arena;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import org.gridarcade.cycles.swing.look.Paints;

/**
 * A short text beside a point in the arena, such as a rider's name.
 *
 * @param solid whether the text is dark on a coloured plate, as for the player's own cycle, or coloured on dark
 */
record FloatingLabel(String text, Color colour, boolean solid, double opacity) {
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
        g.setColor(solid ? Paints.faded(colour, opacity) : Paints.faded(Paints.NIGHT, 0.55 * opacity));
        g.fill(new RoundRectangle2D.Double(left, top, width, height, height, height));
        g.setColor(Paints.faded(solid ? Paints.NIGHT : paler(colour), opacity));
        g.drawString(text, (float) (left + 9 * unit), (float)
                (top + (height + metrics.getAscent() - metrics.getDescent()) / 2));
    }

    /** Lightens a colour, so that the text stands out from walls of the same colour. */
    private static Color paler(Color colour) {
        return new Color((colour.getRed() + 255) / 2, (colour.getGreen() + 255) / 2, (colour.getBlue() + 255) / 2);
    }
}
