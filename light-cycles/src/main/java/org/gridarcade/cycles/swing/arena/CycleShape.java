package org.gridarcade.cycles.swing.arena;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.swing.look.Paints;

/** Draws a cycle at the origin. The tip of its nose is the pixel that it stands on, and the only part that can hit. */
final class CycleShape {
    private static final double RING = 19;

    private CycleShape() {}

    static void paint(Graphics2D g, Scene.Figure figure, Color colour, double time) {
        halo(g, 26, Paints.faded(colour, 0.4));
        if (figure.own()) {
            markAsOwn(g, colour, figure.state().speed() == 0, time);
        }
        if (!figure.headingKnown()) {
            body(g, circle(5), colour, figure.state().wallOn());
            return;
        }
        Heading heading = figure.state().heading();
        g.rotate(Math.atan2(heading.dy(), heading.dx()));
        body(g, hull(), colour, figure.state().wallOn());
        g.setColor(figure.state().wallOn() ? Paints.NIGHT : colour);
        g.fill(new Ellipse2D.Double(-14, -1.5, 8, 3));
        if (figure.state().speed() == 0) {
            pointTheWay(g, colour, time);
        }
    }

    static void halo(Graphics2D g, double radius, Color centre) {
        Color[] colours = {centre, Paints.faded(centre, centre.getAlpha() / 255.0 / 4), Paints.faded(centre, 0)};
        g.setPaint(new RadialGradientPaint(0, 0, (float) radius, new float[] {0, 0.45f, 1}, colours));
        g.fill(circle(radius));
    }

    static Shape circle(double radius) {
        return new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
    }

    /** A cycle is solid while its wall is on, and hollow while it is off. */
    private static void body(Graphics2D g, Shape shape, Color colour, boolean wallOn) {
        g.setColor(wallOn ? colour : Paints.NIGHT);
        g.fill(shape);
        g.setColor(wallOn ? Paints.faded(Color.WHITE, 0.85) : colour);
        g.setStroke(new BasicStroke(1.1f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    private static Shape hull() {
        Path2D hull = new Path2D.Double();
        hull.moveTo(0, 0);
        hull.quadTo(-5, -4.2, -19, -5);
        hull.lineTo(-16, 0);
        hull.lineTo(-19, 5);
        hull.quadTo(-5, 4.2, 0, 0);
        hull.closePath();
        return hull;
    }

    private static void markAsOwn(Graphics2D g, Color colour, boolean parked, double time) {
        g.setStroke(new BasicStroke(1.4f));
        g.setColor(Paints.faded(Color.WHITE, 0.6));
        g.draw(circle(RING + 4));
        if (parked) {
            // Rings that close in lead the eye to the cycle.
            for (int ring = 0; ring < 2; ring++) {
                double closed = fraction(time / 24 + ring / 2.0);
                g.setStroke(new BasicStroke(2.5f));
                g.setColor(Paints.faded(colour, closed * 0.9));
                g.draw(circle(RING + 4 + 60 * (1 - closed)));
            }
        }
    }

    private static void pointTheWay(Graphics2D g, Color colour, double time) {
        g.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int i = 0; i < 3; i++) {
            Path2D chevron = new Path2D.Double();
            chevron.moveTo(29 + i * 9, -5);
            chevron.lineTo(34 + i * 9, 0);
            chevron.lineTo(29 + i * 9, 5);
            g.setColor(Paints.faded(colour, 1 - 0.75 * fraction(time / 15 - i / 3.0)));
            g.draw(chevron);
        }
    }

    private static double fraction(double value) {
        return value - Math.floor(value);
    }
}
