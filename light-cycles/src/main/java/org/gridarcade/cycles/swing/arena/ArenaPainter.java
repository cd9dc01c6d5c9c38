package org.gridarcade.cycles.swing.arena;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Scene;
import org.jspecify.annotations.Nullable;

/**
 * Paints scenes, with or without a display. It keeps the walls of the last game and size in an image, so use one
 * painter for one view, from one thread.
 */
public final class ArenaPainter {
    private final LongSupplier clock;
    private final long born;
    private @Nullable GamePainter picture;
    /** Kept from game to game, since going back in a replay starts a new one. */
    private @Nullable FloorImage floor;

    /** A painter whose bursts, which outlast the game's own time, follow this clock of nanoseconds. */
    public ArenaPainter(LongSupplier clock) {
        this.clock = clock;
        born = clock.getAsLong();
    }

    /** Paints the square from the origin to {@code side}, at the full resolution that {@code g} is scaled to. */
    public void paint(Graphics2D g, Scene scene, int side) {
        if (picture == null || !picture.game().equals(scene.game())) {
            picture = new GamePainter(scene.game());
        }
        AffineTransform user = g.getTransform();
        double density = user.getScaleX();
        Viewport view = new Viewport((int) Math.max(1, Math.round(side * density)));
        if (floor == null || !floor.viewport().equals(view)) {
            floor = new FloorImage(view);
        }
        Graphics2D screen = (Graphics2D) g.create();
        screen.setTransform(
                AffineTransform.getTranslateInstance(Math.rint(user.getTranslateX()), Math.rint(user.getTranslateY())));
        screen.clipRect(0, 0, view.side(), view.side());
        smooth(screen);
        picture.paint(screen, scene, floor, density, seconds());
        screen.dispose();
    }

    /** Whether the picture is still changing even if the scene is not. */
    public boolean isAnimating() {
        return picture != null && picture.isAnimating(seconds());
    }

    /** Asks for smooth shapes and text, placed exactly. */
    public static void smooth(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    private double seconds() {
        return (clock.getAsLong() - born) / 1e9;
    }
}
