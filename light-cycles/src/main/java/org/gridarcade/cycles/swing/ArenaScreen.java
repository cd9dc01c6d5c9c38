package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import javax.swing.JPanel;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.swing.arena.ArenaPainter;
import org.gridarcade.cycles.swing.arena.Inks;
import org.jspecify.annotations.Nullable;

/** The arena with its side panel, fitted to the window, and over it the result once there is one. */
final class ArenaScreen extends JPanel {
    /** The result waits for the last burst, so that everyone sees how the game ended. */
    private static final long RESULT_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(1100);

    private static final int GUTTER = 16;
    private static final double HUD_SHARE = 0.3;

    /** At this height of window the side panel has its natural size. */
    private static final double NATURAL_HEIGHT = 800;

    private final Memory memory;
    private final Keyboard keyboard;
    private final LongSupplier clock;
    private final long pictureNanos;
    private final ArenaPainter painter;
    private final ResultCard result;
    private @Nullable Visit visit;
    private @Nullable Scene scene;
    private List<Color> inks = List.of();
    private double hudHeight;
    private long paintedAt;
    private long lastPlayedAt;

    ArenaScreen(Flow flow, Memory memory, Keyboard keyboard, LongSupplier clock, int picturesPerSecond) {
        super(null);
        this.memory = memory;
        this.keyboard = keyboard;
        this.clock = clock;
        pictureNanos = TimeUnit.SECONDS.toNanos(1) / picturesPerSecond;
        painter = new ArenaPainter(clock);
        result = new ResultCard(flow, keyboard);
        result.component().setVisible(false);
        add(result.component());
        setBackground(Inks.NIGHT);
        lastPlayedAt = clock.getAsLong() - RESULT_DELAY_NANOS;
    }

    /** Paints whenever the scene's time has moved on, which keeps the pictures in step with the frames. */
    void advance(Visit current, Scene next) {
        long now = clock.getAsLong();
        boolean moved = scene == null || scene.time() != next.time();
        boolean over = next.game().outcome().isPresent();
        if (scene == null || !scene.game().equals(next.game())) {
            inks = Inks.of(next.game().riders());
            hudHeight = measureHud(current, next);
        }
        visit = current;
        scene = next;
        lastPlayedAt = over ? lastPlayedAt : now;
        result.component().setVisible(over && now - lastPlayedAt >= RESULT_DELAY_NANOS);
        // When time stands still, bursts still play out, and the ping and messages still change.
        if (moved || now - paintedAt >= (over && painter.isAnimating() ? pictureNanos : 5 * Grid.FRAME_NANOS)) {
            paintedAt = now;
            paintImmediately(0, 0, getWidth(), getHeight());
            // X11 would otherwise hold the picture back until its buffer fills.
            getToolkit().sync();
        }
    }

    void refreshResult(Visit current) {
        if (scene != null && scene.game().outcome().isPresent()) {
            result.refresh(current, scene.game(), inks);
        }
    }

    private double measureHud(Visit current, Scene next) {
        Graphics2D nowhere = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        ArenaPainter.smooth(nowhere);
        double height = Hud.paint(nowhere, current, next, inks, memory);
        nowhere.dispose();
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
        Dimension size = result.component().getPreferredSize();
        int x = Math.max(0, arena.x + (arena.width - size.width) / 2);
        result.component().setBounds(x, Math.max(0, (getHeight() - size.height) / 2), size.width, size.height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Visit current = visit;
        Scene shown = scene;
        if (current == null || shown == null) {
            return;
        }
        Rectangle arena = arena();
        double zoom = zoom();
        Graphics2D g = (Graphics2D) graphics.create();
        ArenaPainter.smooth(g);
        g.translate(arena.x, arena.y);
        painter.paint(g, shown, arena.width);
        if (current.isGameOn()) {
            keyboard.question().or(() -> Captions.arena(current)).ifPresent(text -> banner(g, text, arena.width));
        }
        g.scale(zoom, zoom);
        double side = arena.width / zoom;
        g.translate(side + GUTTER - 4, GUTTER - Math.max(0, hudHeight - side) / 2);
        Hud.paint(g, current, shown, inks, memory);
        g.dispose();
    }

    private void banner(Graphics2D arena, String text, int arenaSide) {
        Pen pen = new Pen((Graphics2D) arena.create());
        pen.g().scale(naturalZoom(), naturalZoom());
        double side = arenaSide / naturalZoom();
        double width = Math.min(side - 60, pen.style(14, Font.PLAIN, Theme.TEXT).width(text));
        pen.box((side - width) / 2 - 16, side - 56, width + 32, 30, 30, Inks.faded(Theme.LINE, 0.75));
        pen.style(14, Font.PLAIN, Theme.TEXT).fitted(text, (side - width) / 2, side - 36, width);
        pen.g().dispose();
    }
}
