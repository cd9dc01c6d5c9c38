package org.gridarcade.cycles.swing.arena;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Consumer;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Zoom;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.swing.look.Paints;

/** Paints the grid around one rider, a cell for each pixel. It has no glow or explosion, which would hide pixels. */
final class CloseUpPainter {
    private static final Color FLOOR = new Color(0x0F1E38);
    private static final Color BEYOND_EDGE = new Color(0x5A1624);

    /** Smaller cells than this would be mostly line. */
    private static final int SMALLEST_LINED_CELL = 4;

    /** In smaller cells than this, a cycle is drawn larger than its cell, so that it can be found. */
    private static final int SMALLEST_MARK = 9;

    private final Graphics2D g;
    private final Scene scene;
    private final GameView game;
    private final List<Color> colours;
    private final CloseUpViewport view;
    private final double unit;

    private CloseUpPainter(Graphics2D g, Scene scene, CloseUpViewport view, double unit) {
        this.g = g;
        this.scene = scene;
        this.view = view;
        this.unit = unit;
        game = scene.game();
        colours = RiderColours.of(game.riders(), game.teams());
    }

    /** @param unit screen pixels to a point of text */
    static void paint(Graphics2D g, Scene scene, int rider, Zoom zoom, int side, double unit) {
        Point2D middle = FollowMark.position(scene, rider);
        CloseUpViewport view = CloseUpViewport.around(middle.getX(), middle.getY(), zoom, side);
        CloseUpPainter painter = new CloseUpPainter(g, scene, view, unit);
        painter.paintFloor();
        painter.paintWalls();
        painter.paintCellLines();
        scene.game().derezzes().forEach(painter::paintDerez);
        scene.figures().forEach(painter::paintCycle);
        Rulers.paint(g, view, unit);
        painter.paintCaption(rider);
    }

    private void paintFloor() {
        int inset = game.timing().rules().edgeInset((int) Math.ceil(scene.time()));
        fill(new Rectangle(view.side(), view.side()), BEYOND_EDGE);
        fill(view.square(inset, inset, Grid.SIZE - 2 * inset), FLOOR);
    }

    private void paintWalls() {
        for (int rider = 0; rider < colours.size(); rider++) {
            paintWalls(game.walls().of(rider), colours.get(rider));
        }
        for (Scene.Figure figure : scene.figures()) {
            paintWalls(figure.freshWalls(), colours.get(figure.state().rider()));
        }
    }

    private void paintWalls(List<Wall> walls, Color colour) {
        walls.stream().map(view::bounds).filter(g.getClipBounds()::intersects).forEach(wall -> fill(wall, colour));
    }

    private void paintCellLines() {
        if (view.cell() < SMALLEST_LINED_CELL) {
            return;
        }
        for (int i = -view.reach(); i <= view.reach(); i++) {
            fill(new Rectangle(view.left(Math.floor(view.x()) + i), 0, 1, view.side()), Paints.NIGHT);
            fill(new Rectangle(0, view.top(Math.floor(view.y()) + i), view.side(), 1), Paints.NIGHT);
        }
    }

    /** A cross on the cycle's last pixel, and a frame round the pixel of wall or edge that it could not enter. */
    private void paintDerez(Derez derez) {
        if (derez.cause() == Derez.Cause.WALL || derez.cause() == Derez.Cause.EDGE) {
            Heading heading = game.cycle(derez.rider()).heading();
            Rectangle hit = view.square(derez.x() + heading.dx(), derez.y() + heading.dy(), 1);
            outline(g, hit, Paints.NIGHT, 5 * unit);
            outline(g, hit, Color.WHITE, 2 * unit);
        }
        inCell(derez.x(), derez.y(), cell -> {
            Path2D cross = new Path2D.Double(new Line2D.Double(-0.3, -0.3, 0.3, 0.3));
            cross.append(new Line2D.Double(-0.3, 0.3, 0.3, -0.3), false);
            outline(cell, cross, colours.get(derez.rider()), 0.2);
        });
    }

    /** An arrowhead, which like a cycle on the whole grid is hollow while its wall is off. */
    private void paintCycle(Scene.Figure figure) {
        Color colour = colours.get(figure.state().rider());
        Heading heading = figure.state().heading();
        Path2D arrowhead = new Path2D.Double();
        arrowhead.moveTo(0.45, 0);
        arrowhead.lineTo(-0.4, -0.42);
        arrowhead.lineTo(-0.4, 0.42);
        arrowhead.closePath();
        inCell(figure.x(), figure.y(), cell -> {
            cell.rotate(Math.atan2(heading.dy(), heading.dx()));
            cell.setColor(figure.state().wallOn() ? colour : Paints.NIGHT);
            cell.fill(arrowhead);
            outline(cell, arrowhead, figure.state().wallOn() ? Color.WHITE : colour, 0.1);
        });
    }

    private void paintCaption(int rider) {
        new FloatingLabel(FollowMark.caption(game, rider), colours.get(rider), true, 1)
                .paint(g, view.side() / 2.0, view.side() + 16 * unit, false, unit, view.side());
    }

    /** Draws with the origin in the middle of a cell, whose side is 1. */
    private void inCell(double column, double row, Consumer<Graphics2D> drawing) {
        Rectangle bounds = view.square(column, row, 1);
        double size = Math.max(view.cell(), SMALLEST_MARK * unit);
        Graphics2D cell = (Graphics2D) g.create();
        cell.translate(bounds.getCenterX() + 0.5, bounds.getCenterY() + 0.5);
        cell.scale(size, size);
        drawing.accept(cell);
        cell.dispose();
    }

    private void fill(Rectangle area, Color colour) {
        g.setColor(colour);
        g.fillRect(area.x, area.y, area.width, area.height);
    }

    private static void outline(Graphics2D g, Shape shape, Color colour, double width) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }
}
