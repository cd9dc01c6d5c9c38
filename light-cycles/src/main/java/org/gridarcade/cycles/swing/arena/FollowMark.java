package org.gridarcade.cycles.swing.arena;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;

/** Points out the rider whom a replay follows. */
final class FollowMark {
    private static final double RADIUS = 24;

    private FollowMark() {}

    /** Paints a ring on the whole grid. */
    static void paint(Graphics2D g, Scene scene, int rider, Viewport view, double unit) {
        Point2D at = position(scene, rider);
        double radius = RADIUS * unit;
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke((float) (2 * unit)));
        g.draw(new Ellipse2D.Double(
                view.centre(at.getX()) - radius, view.centre(at.getY()) - radius, 2 * radius, 2 * radius));
    }

    /** Where on the grid a rider's cycle is drawn, or where it derezzed. */
    static Point2D position(Scene scene, int rider) {
        CycleState last = scene.game().cycle(rider);
        return scene.figures().stream()
                .filter(figure -> figure.state().rider() == rider)
                .findFirst()
                .map(figure -> new Point2D.Double(figure.x(), figure.y()))
                .orElse(new Point2D.Double(last.x(), last.y()));
    }

    /** The rider's name, and what became of them if they are out. */
    static String caption(GameView game, int rider) {
        return Team.markedName(game, rider)
                + DerezText.ofRider(game, rider).map(fate -> " " + fate).orElse("");
    }
}
