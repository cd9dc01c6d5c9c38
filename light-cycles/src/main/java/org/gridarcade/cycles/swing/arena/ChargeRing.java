package org.gridarcade.cycles.swing.arena;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Theme;

/** Shows a wall's charge around its cycle, where the rider is looking, for as long as it is not full. */
final class ChargeRing {
    private static final double RADIUS = 26;
    private static final double LOW = 0.35;

    private ChargeRing() {}

    /** Paints around the origin. The charge is from 0 to 1. */
    static void paint(Graphics2D g, double charge) {
        if (charge < 1) {
            g.setStroke(new BasicStroke(3));
            g.setColor(Paints.faded(charge < LOW ? Theme.WARNING : Theme.TEXT, 0.6));
            g.draw(new Arc2D.Double(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, 90, -360 * charge, Arc2D.OPEN));
        }
    }
}
