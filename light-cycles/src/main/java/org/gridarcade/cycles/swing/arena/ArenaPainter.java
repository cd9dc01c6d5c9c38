package org.gridarcade.cycles.swing.arena;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Camera;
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
        paint(g, scene, side, Camera.OVERVIEW);
    }

    /** Paints the same square with what a replay's camera sees. */
    public void paint(Graphics2D g, Scene scene, int side, Camera camera) {
        AffineTransform user = g.getTransform();
        double density = user.getScaleX();
        Viewport view = new Viewport((int) Math.max(1, Math.round(side * density)));
        Graphics2D screen = (Graphics2D) g.create();
        screen.setTransform(
                AffineTransform.getTranslateInstance(Math.rint(user.getTranslateX()), Math.rint(user.getTranslateY())));
        screen.clipRect(0, 0, view.side(), view.side());
        Paints.smooth(screen);
        double unit = view.unit(density);
        if (camera.isCloseUp()) {
            // Otherwise the derezzes seen close up would explode on the return to the whole grid.
            picture = null;
            CloseUpPainter.paint(
                    screen,
                    scene,
                    camera.followed().orElseThrow(),
                    camera.zoom(),
                    view.side(),
                    Math.max(unit, density));
        } else {
            paintWholeGrid(screen, scene, view, density);
            camera.followed().ifPresent(rider -> FollowMark.paint(screen, scene, rider, view, unit));
        }
        screen.dispose();
    }

    private void paintWholeGrid(Graphics2D screen, Scene scene, Viewport view, double density) {
        if (picture == null || !picture.game().equals(scene.game())) {
            picture = new GamePainter(scene.game());
        }
        if (floor == null || !floor.viewport().equals(view)) {
            floor = new FloorImage(view);
        }
        picture.paint(screen, scene, floor, density, seconds());
    }

    /** Whether the picture is still changing even if the scene is not. */
    public boolean isAnimating() {
        return picture != null && picture.isAnimating(seconds());
    }

    private double seconds() {
        return (clock.getAsLong() - born) / 1e9;
    }
}
