package org.gridarcade.cycles.swing.look;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;

/** Writes the side panel and the key hints, which are painted so that they can grow and shrink with the arena. */
public record Pen(Graphics2D g) {
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    public Pen style(float size, int style, Color colour) {
        g.setFont(FONT.deriveFont(style, size));
        g.setColor(colour);
        return this;
    }

    public double width(String text) {
        return g.getFontMetrics().getStringBounds(text, g).getWidth();
    }

    public void left(String text, double x, double baseline) {
        g.drawString(text, (float) x, (float) baseline);
    }

    public void right(String text, double x, double baseline) {
        left(text, x - width(text), baseline);
    }

    /** Writes from the left, in smaller letters if the text would be too wide. */
    public void fitted(String text, double x, double baseline, double room) {
        float size = g.getFont().getSize2D();
        g.setFont(g.getFont().deriveFont((float) Math.min(size, size * room / width(text))));
        left(text, x, baseline);
    }

    public void box(double x, double y, double width, double height, double arc, Color colour) {
        g.setColor(colour);
        g.fill(new RoundRectangle2D.Double(x, y, width, height, arc, arc));
    }
}
