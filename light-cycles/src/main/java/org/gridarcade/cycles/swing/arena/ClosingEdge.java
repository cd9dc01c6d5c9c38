package org.gridarcade.cycles.swing.arena;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.swing.look.Paints;

/** Paints the part of the grid that a closing edge has taken. Its bright rim lies wholly on fatal pixels. */
final class ClosingEdge {
    private static final Color DANGER = new Color(0xFF4A5E);
    private static final Color TAKEN = new Color(0xC0300A16, true);

    private ClosingEdge() {}

    static void paint(Graphics2D g, Viewport view, int inset) {
        if (inset == 0) {
            return;
        }
        Area taken = new Area(square(view, 0));
        taken.subtract(new Area(square(view, inset)));
        Graphics2D band = (Graphics2D) g.create();
        band.clip(taken);
        band.setColor(TAKEN);
        band.fill(square(view, 0));
        rim(band, square(view, inset), 14 * view.scale(), Paints.faded(DANGER, 0.25));
        rim(band, square(view, inset), Math.max(4, 4 * view.scale()), DANGER);
        band.dispose();
    }

    private static void rim(Graphics2D g, Rectangle2D square, double width, Color colour) {
        g.setStroke(new BasicStroke((float) width));
        g.setColor(colour);
        g.draw(square);
    }

    private static Rectangle2D square(Viewport view, int inset) {
        double corner = view.centre(inset - 0.5);
        double side = (Grid.SIZE - 2 * inset) * view.scale();
        return new Rectangle2D.Double(corner, corner, side, side);
    }
}
