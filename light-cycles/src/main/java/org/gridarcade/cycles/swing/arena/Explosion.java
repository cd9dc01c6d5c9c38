package org.gridarcade.cycles.swing.arena;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.SplittableRandom;
import org.gridarcade.cycles.swing.look.Paints;

/** Draws a derez at the origin: a flash, a shock wave, and the cycle's pieces flying apart. */
final class Explosion {
    static final double SECONDS = 1.2;

    private static final int SHARDS = 56;
    private static final double REACH = 95;

    private Explosion() {}

    /** @param seed the same for every picture of one explosion, so that each shard keeps its course */
    static void paint(Graphics2D g, Color colour, double seconds, long seed) {
        double left = 1 - seconds / SECONDS;
        if (left <= 0) {
            scar(g, colour);
            return;
        }
        double spread = 1 - left * left * left;
        CycleShape.halo(g, 30 + 40 * spread, Paints.faded(Color.WHITE, Math.pow(left, 5)));
        g.setStroke(new BasicStroke((float) (0.5 + 3 * left)));
        g.setColor(Paints.faded(colour, left * left));
        g.draw(CycleShape.circle(REACH * 0.8 * spread));
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < SHARDS; i++) {
            double angle = random.nextDouble(2 * Math.PI);
            double distance = REACH * spread * random.nextDouble(0.15, 1);
            double size = random.nextDouble(2, 6) * (0.4 + 0.6 * left);
            g.setColor(Paints.faded(i % 4 == 0 ? Color.WHITE : colour, 1.5 * left));
            g.fill(new Rectangle2D.Double(
                    Math.cos(angle) * distance - size / 2, Math.sin(angle) * distance - size / 2, size, size));
        }
    }

    /** Marks where a cycle derezzed. The mark is slanted and faint, so that nobody takes it for a wall. */
    private static void scar(Graphics2D g, Color colour) {
        g.setStroke(new BasicStroke(1.5f));
        g.setColor(Paints.faded(colour, 0.55));
        g.draw(new Line2D.Double(-5, -5, 5, 5));
        g.draw(new Line2D.Double(-5, 5, 5, -5));
    }
}
