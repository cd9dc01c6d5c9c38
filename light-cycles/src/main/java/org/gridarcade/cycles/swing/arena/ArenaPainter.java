package org.gridarcade.cycles.swing.arena;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.swing.look.Paints;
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

    /** The clock, in nanoseconds, times explosions, which go on after the game's last frame. */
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
        Paints.smooth(screen);
        picture.paint(screen, scene, floor, density, seconds());
        screen.dispose();
    }

    /** Whether the picture is still changing even if the scene is not. */
    public boolean isAnimating() {
        return picture != null && picture.isAnimating(seconds());
    }

    private double seconds() {
        return (clock.getAsLong() - born) / 1e9;
    }
}
