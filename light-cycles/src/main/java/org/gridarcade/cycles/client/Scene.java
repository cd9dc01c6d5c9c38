package org.gridarcade.cycles.client;

import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Wall;

/**
 * What to draw at one moment: the game's confirmed walls, and the cycles where they are expected to be.
 *
 * @param time in frames; negative during the countdown
 */
public record Scene(GameView game, double time, List<Figure> figures) {
    /**
     * A cycle that is still riding.
     *
     * @param x with {@code y}, the pixel to draw it on; fractional between two pixels
     * @param state its heading, speed and wall switch at this moment
     * @param headingKnown false for a parked cycle on a classic server
     * @param own whether this client steers it
     * @param freshWalls what it is expected to have laid since the last confirmed frame
     */
    public record Figure(
            double x, double y, CycleState state, boolean headingKnown, boolean own, List<Wall> freshWalls) {}
}
