package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.gridarcade.cycles.client.Scene;

/** What stands beside the arena. It is painted, so that it can grow and shrink with the window. */
interface SidePanel {
    int WIDTH = 270;

    /**
     * Paints from the origin, {@link #WIDTH} wide, and returns the height used.
     *
     * @param colours one for each of the scene's riders
     */
    double paint(Graphics2D g, Scene scene, List<Color> colours);

    /** This panel without what it can spare, if that is needed to fit a height. It may still be taller. */
    default SidePanel within(double height) {
        return this;
    }
}
