package org.gridarcade.cycles.swing.arena;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/** Keeps a {@link FloorImage} up to date with one game, drawing only what was laid since the last picture. */
final class WallLayer {
    private final FloorImage floor;
    private final List<Color> colours;

    /** For each rider, the run that was growing at the last picture, and how much of it is drawn. */
    private final int[] run = new int[Grid.MAX_RIDERS];

    private final int[] drawn = new int[Grid.MAX_RIDERS];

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
            catchUp(rider, scene.game().walls().of(rider));
        }
        for (Scene.Figure figure : scene.figures()) {
            Color colour = colours.get(figure.state().rider());
            figure.freshWalls().forEach(wall -> floor.drawPredictedWall(wall, colour));
        }
        g.drawImage(floor.image(), 0, 0, null);
        floor.erasePredictedWalls();
    }

    private void catchUp(int rider, List<Wall> walls) {
        for (int i = run[rider]; i < walls.size(); i++) {
            Wall wall = walls.get(i);
            int old = i == run[rider] ? drawn[rider] : 0;
            if (old < wall.length()) {
                Heading heading = wall.heading();
                floor.draw(
                        new Wall(
                                wall.x() + heading.dx() * old,
                                wall.y() + heading.dy() * old,
                                heading,
                                wall.length() - old),
                        colours.get(rider));
            }
            run[rider] = i;
            drawn[rider] = wall.length();
        }
    }
}
