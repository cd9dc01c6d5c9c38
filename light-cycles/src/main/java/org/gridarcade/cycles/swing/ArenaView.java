package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.swing.arena.ArenaPainter;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;
import org.jspecify.annotations.Nullable;

/** The arena with its side panel, fitted to the window. Components that are added are laid over the arena. */
final class ArenaView extends JPanel {
    private static final int GUTTER = 16;
    private static final double HUD_SHARE = 0.3;

    /** At this height of window the side panel has its natural size. */
    private static final double NATURAL_HEIGHT = 800;

    private final LongSupplier clock;
    private final long pictureNanos;
    private final ArenaPainter painter;
    private Hud.Legend legend = new Hud.Legend(Map.of(), "", List.of());
    private Optional<String> banner = Optional.empty();
    private @Nullable Scene scene;
    private List<Color> colours = List.of();
    private double hudHeight;
    private long paintedAt;

    ArenaView(LongSupplier clock, int picturesPerSecond) {
        super(null);
        this.clock = clock;
        pictureNanos = TimeUnit.SECONDS.toNanos(1) / picturesPerSecond;
        painter = new ArenaPainter(clock);
        setBackground(Paints.NIGHT);
    }

    /** Paints whenever the scene's time has moved on, which keeps the pictures in step with the frames. */
    void advance(Scene next, Supplier<Hud.Legend> legends, Optional<String> nextBanner) {
        long now = clock.getAsLong();
        boolean moved = scene == null || !scene.game().equals(next.game()) || scene.time() != next.time();
        boolean exploding = next.game().outcome().isPresent() && painter.isAnimating();
        // When time stands still, explosions still play out, and the ping and messages still change.
        if (moved
                || !nextBanner.equals(banner)
                || now - paintedAt >= (exploding ? pictureNanos : 5 * Grid.FRAME_NANOS)) {
            legend = legends.get();
            if (scene == null || !scene.game().equals(next.game())) {
                colours = RiderColours.of(next.game().riders());
                hudHeight = measureHud(next);
            }
            scene = next;
            banner = nextBanner;
            paintedAt = now;
            paintImmediately(0, 0, getWidth(), getHeight());
            // X11 would otherwise hold the picture back until its buffer fills.
            getToolkit().sync();
        }
    }

    /** Shows nothing until the next scene. */
    void clear() {
        scene = null;
    }

    private double measureHud(Scene next) {
        Graphics2D scratch = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        Paints.smooth(scratch);
        double height = Hud.paint(scratch, legend, next, colours);
        scratch.dispose();
        return height + 2 * GUTTER;
    }

    private double naturalZoom() {
        return Math.max(0.9, getHeight() / NATURAL_HEIGHT);
    }

    /** The side panel grows with the window, but gives way to the arena and never runs off the bottom. */
    private double zoom() {
        double fits = Math.min(getHeight() / Math.max(1, hudHeight), getWidth() * HUD_SHARE / Hud.WIDTH);
        return Math.min(naturalZoom(), fits);
    }

    private Rectangle arena() {
        int hud = (int) (zoom() * (Hud.WIDTH + 2 * GUTTER));
        int side = Math.max(1, Math.min(getHeight(), getWidth() - hud));
        return new Rectangle((getWidth() - hud - side) / 2, (getHeight() - side) / 2, side, side);
    }

    @Override
    public void doLayout() {
        Rectangle arena = arena();
        for (Component card : getComponents()) {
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
        painter.paint(g, shown, arena.width);
        banner.ifPresent(text -> banner(g, text, arena.width));
        g.scale(zoom, zoom);
        double side = arena.width / zoom;
        g.translate(side + GUTTER - 4, GUTTER - Math.max(0, hudHeight - side) / 2);
        Hud.paint(g, legend, shown, colours);
        g.dispose();
    }

    private void banner(Graphics2D arena, String text, int arenaSide) {
        Pen pen = new Pen((Graphics2D) arena.create());
        pen.g().scale(naturalZoom(), naturalZoom());
        double side = arenaSide / naturalZoom();
        double width = Math.min(side - 60, pen.style(14, Font.PLAIN, Theme.TEXT).width(text));
        pen.box((side - width) / 2 - 16, side - 56, width + 32, 30, 30, Paints.faded(Theme.LINE, 0.75));
        pen.style(14, Font.PLAIN, Theme.TEXT).fitted(text, (side - width) / 2, side - 36, width);
        pen.g().dispose();
    }
}
