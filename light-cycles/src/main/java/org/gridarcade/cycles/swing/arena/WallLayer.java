package org.gridarcade.cycles.swing.arena;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.swing.look.Paints;

/** Keeps a {@link FloorImage} up to date with one game, drawing only what was laid since the last picture. */
final class WallLayer {
    /** The pixels of wall from one of a team's shapes to the next. */
    private static final int MARK_INTERVAL = 110;

    private static final double MARK_RADIUS = 6;

    private final FloorImage floor;
    private final List<Color> colours;

    /** For each rider, the run that was growing at the last picture, and how much of it is drawn. */
    private final int[] run = new int[Grid.MAX_RIDERS];

    private final int[] drawn = new int[Grid.MAX_RIDERS];

    /** For each rider, the pixels of wall that are drawn since the last shape. */
    private final int[] unmarked = new int[Grid.MAX_RIDERS];

    /** Clears the image, which may hold the walls of an earlier game. */
    WallLayer(FloorImage floor, List<Color> colours) {
        this.floor = floor;
        floor.clear();
        this.colours = colours;
    }

    FloorImage floor() {
        return floor;
    }

    void paint(Graphics2D g, Scene scene) {
        for (int rider = 0; rider < colours.size(); rider++) {
            catchUp(rider, scene.game().walls().of(rider), Team.of(scene.game(), rider));
        }
        for (Scene.Figure figure : scene.figures()) {
            Color colour = colours.get(figure.state().rider());
            figure.freshWalls().forEach(wall -> floor.drawPredictedWall(wall, colour));
        }
        g.drawImage(floor.image(), 0, 0, null);
        floor.erasePredictedWalls();
    }

    private void catchUp(int rider, List<Wall> walls, Optional<Team> team) {
        for (int i = run[rider]; i < walls.size(); i++) {
            Wall wall = walls.get(i);
            int old = i == run[rider] ? drawn[rider] : 0;
            if (old < wall.length()) {
                Heading heading = wall.heading();
                Wall fresh = new Wall(
                        wall.x() + heading.dx() * old, wall.y() + heading.dy() * old, heading, wall.length() - old);
                floor.draw(fresh, colours.get(rider));
                team.ifPresent(it -> mark(rider, fresh, it));
            }
            run[rider] = i;
            drawn[rider] = wall.length();
        }
    }

    /** The shapes are hollow, so that the wall and any gap beside it show through. */
    private void mark(int rider, Wall fresh, Team team) {
        Viewport view = floor.viewport();
        for (int along = MARK_INTERVAL - 1 - unmarked[rider]; along < fresh.length(); along += MARK_INTERVAL) {
            Graphics2D g = floor.image().createGraphics();
            Paints.smooth(g);
            team.paint(
                    g,
                    view.centre(fresh.x() + fresh.heading().dx() * along),
                    view.centre(fresh.y() + fresh.heading().dy() * along),
                    MARK_RADIUS * view.unit(1),
                    false);
            g.dispose();
        }
        unmarked[rider] = (unmarked[rider] + fresh.length()) % MARK_INTERVAL;
    }
}
