package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Camera;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.swing.arena.ArenaPainter;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;
import org.jspecify.annotations.Nullable;

/**
 * The arena, and beside it a panel with some controls beneath, fitted to the window. Other components that are added
 * are laid over the arena.
 */
final class ArenaView extends JPanel {
    private static final int GUTTER = 16;
    private static final int NATURAL_COLUMN = SidePanel.WIDTH + 2 * GUTTER;
    private static final double COLUMN_SHARE = 0.3;

    /** At this height of window the side panel has its natural size. */
    private static final double NATURAL_HEIGHT = 840;

    /** The side panel leaves out what it can spare rather than shrink below this. */
    private static final float READABLE_ZOOM = 0.9f;

    private final LongSupplier clock;
    private final long pictureNanos;
    private final ArenaPainter painter;
    private final JComponent controls;
    private SidePanel panel = (g, shown, riderColours) -> 0;
    private @Nullable Scene scene;
    private List<Color> colours = List.of();
    private Camera camera = Camera.OVERVIEW;
    private boolean covered;
    private double panelHeight;
    private long paintedAt;

    ArenaView(LongSupplier clock, int picturesPerSecond, JComponent controls) {
        super(null);
        this.controls = controls;
        add(controls);
        this.clock = clock;
        pictureNanos = TimeUnit.SECONDS.toNanos(1) / picturesPerSecond;
        painter = new ArenaPainter(clock);
        setBackground(Paints.NIGHT);
    }

    /** Paints whenever the scene's time has moved on, which keeps the pictures in step with the frames. */
    void advance(Scene next, Supplier<SidePanel> panels) {
        long now = clock.getAsLong();
        boolean moved = scene == null || !scene.game().equals(next.game()) || scene.time() != next.time();
        boolean mayStandStill =
                next.game().outcome().isPresent() || camera.followed().isPresent();
        boolean exploding = mayStandStill && painter.isAnimating();
        // When time stands still, explosions still play out, and the ping and messages still change.
        if ((moved && !covered) || now - paintedAt >= (exploding ? pictureNanos : 5 * Grid.FRAME_NANOS)) {
            SidePanel latest = panels.get().within(controls.getY() / UIScale.scale(READABLE_ZOOM) - 2 * GUTTER);
            if (scene == null
                    || !scene.game().equals(next.game())
                    || scene.figures().size() != next.figures().size()
                    || !latest.equals(panel)) {
                panel = latest;
                colours = RiderColours.of(next.game().riders(), next.game().teams());
                panelHeight = measurePanel(next);
            }
            scene = next;
            paintedAt = now;
            paintImmediately(0, 0, getWidth(), getHeight());
            // X11 would otherwise hold the picture back until its buffer fills.
            getToolkit().sync();
        }
    }

    /** Shows what a replay's camera sees, from the next scene on. */
    void setCamera(Camera next) {
        if (!next.equals(camera)) {
            camera = next;
            clear();
        }
    }

    /** Hides a game that is being played too fast to watch. */
    void setCovered(boolean isCovered) {
        covered = isCovered;
    }

    /** A point of this view, in the side panel's own coordinates. */
    Point2D inPanel(Point point) {
        return new Point2D.Double((point.x - controls.getX()) / zoom(), point.y / zoom() - GUTTER);
    }

    /** Shows nothing until the next scene. */
    void clear() {
        scene = null;
    }

    private double measurePanel(Scene next) {
        Graphics2D scratch = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        Paints.smooth(scratch);
        double height = panel.paint(scratch, next, colours);
        scratch.dispose();
        return height + 2 * GUTTER;
    }

    /** The column grows with the window, but gives way to the arena down to the width that its controls need. */
    private int column() {
        double natural = Math.min(NATURAL_COLUMN * getHeight() / NATURAL_HEIGHT, getWidth() * COLUMN_SHARE);
        return (int) Math.max(UIScale.scale(NATURAL_COLUMN), natural);
    }

    /** The side panel fills the column's width, unless it would then run into the controls. */
    private double zoom() {
        return Math.min((double) column() / NATURAL_COLUMN, Math.max(1, controls.getY()) / Math.max(1, panelHeight));
    }

    private Rectangle arena() {
        int side = Math.max(1, Math.min(getHeight(), getWidth() - column()));
        return new Rectangle((getWidth() - column() - side) / 2, (getHeight() - side) / 2, side, side);
    }

    @Override
    public void doLayout() {
        Rectangle arena = arena();
        int margin = GUTTER * column() / NATURAL_COLUMN;
        int height = controls.getPreferredSize().height;
        controls.setBounds(
                arena.x + arena.width + margin - 4, getHeight() - height - GUTTER, column() - 2 * margin, height);
        for (Component card : getComponents()) {
            if (card.equals(controls)) {
                continue;
            }
            Dimension size = card.getPreferredSize();
            int x = Math.max(0, arena.x + (arena.width - size.width) / 2);
            card.setBounds(
                    x, Math.max(0, (int) (getHeight() * cardLevel()) - size.height / 2), size.width, size.height);
        }
    }

    /** A card's centre, as a share of the height. In a pause it avoids the player's cycle, which resumes there. */
    private double cardLevel() {
        if (scene == null || scene.game().outcome().isPresent()) {
            return 0.5;
        }
        return scene.figures().stream()
                .filter(Scene.Figure::own)
                .findFirst()
                .map(own -> own.y() < Grid.SIZE / 2.0 ? 0.78 : 0.22)
                .orElse(0.5);
    }

    /** The cards lie over one another. */
    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);

        Scene shown = scene;
        if (shown == null) {
            return;
        }
        Rectangle arena = arena();
        double zoom = zoom();
        Graphics2D g = (Graphics2D) graphics.create();
        Paints.smooth(g);
        g.translate(arena.x, arena.y);
        if (covered) {
            String text = "Finishing the bots' game…";
            Pen pen = new Pen(g);
            pen.box(GUTTER, GUTTER, arena.width - 2 * GUTTER, arena.height - 2 * GUTTER, GUTTER, Theme.PANEL);
            pen.style(arena.width / 24f, Font.BOLD, Theme.TEXT)
                    .left(text, (arena.width - pen.width(text)) / 2, arena.height / 2.0);
        } else {
            painter.paint(g, shown, arena.width, camera);
        }
        g.translate(controls.getX() - arena.x, -arena.y);
        g.scale(zoom, zoom);
        g.translate(0, GUTTER);
        panel.paint(g, shown, colours);
        g.dispose();
    }
}
