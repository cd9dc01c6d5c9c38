package org.gridarcade.cycles.swing.look;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** The grid running to the horizon, with the game's name above one card. */
public final class Backdrop extends JPanel {
    private static final int ROWS = 16;
    private static final int COLUMNS = 40;
    private static final Color HAZE = new Color(0x0B2B4D);

    private final JComponent card;

    private Backdrop(JComponent card) {
        super(new MigLayout("insets 12, align center center, wrap, gap 0", "[center]", "[56:56:56][]"));
        this.card = card;
        add(card, "cell 0 1");
    }

    /** A whole screen. It scrolls if the window is too small for the card. */
    public static JComponent around(JComponent card) {
        JScrollPane pane = new JScrollPane(new Backdrop(card));
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(16);
        return pane;
    }

    /** Repaints, because the title is drawn just above the card and moves with it. */
    @Override
    public void doLayout() {
        super.doLayout();
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        Paints.smooth(g);
        int width = getWidth();
        int height = getHeight();
        float horizon = height * 0.5f;
        g.setPaint(new LinearGradientPaint(
                0, 0, 0, height + 1f, new float[] {0.1f, 0.5f, 0.75f}, new Color[] {Paints.NIGHT, HAZE, Paints.NIGHT}));
        g.fillRect(0, 0, width, height);
        g.setPaint(new GradientPaint(
                0, horizon, Paints.faded(Theme.ACCENT, 0), 0, height, Paints.faded(Theme.ACCENT, 0.4)));
        for (int row = 1; row <= ROWS; row++) {
            double y = onFloor(1 / (0.7 + 0.4 * row));
            g.draw(new Line2D.Double(0, y, width, y));
        }
        for (int column = -COLUMNS; column <= COLUMNS; column++) {
            g.draw(new Line2D.Double(across(column, 0.08), onFloor(0.08), across(column, 1), onFloor(1)));
        }
        trail(g, -1, Theme.ACCENT);
        trail(g, 1, new Color(0xFF8A00));
        double room = card.getY();
        double size = Math.min(Math.min(room * 0.45, width / 20.0), UIScale.scale(64));
        Neon.write(g, "LIGHT CYCLES", width / 2.0, room - Math.min(room / 2, size * 1.3), size, Theme.ACCENT, 1);
        g.dispose();
    }

    /** A wall that comes from the distance along the grid's lines, on one side. */
    private void trail(Graphics2D g, int side, Color colour) {
        double turn = 1 / (0.7 + 0.4 * (side < 0 ? 3 : 2));
        Path2D path = new Path2D.Double();
        path.moveTo(across(side * 5, 0.1), onFloor(0.1));
        path.lineTo(across(side * 5, turn), onFloor(turn));
        path.lineTo(across(side * 3, turn), onFloor(turn));
        path.lineTo(across(side * 3, 1.1), onFloor(1.1));
        Neon.glow(g, path, 3, colour, 0.9);
    }

    /** @param nearness 0 at the horizon and 1 at the bottom of the screen */
    private double onFloor(double nearness) {
        return getHeight() * (1 + nearness) / 2;
    }

    private double across(int column, double nearness) {
        return getWidth() * (0.5 + column * nearness * 0.15);
    }
}
