package org.gridarcade.cycles.bot;

import java.util.List;
import org.gridarcade.cycles.rules.Heading;

/**
 * The game reduced to cells, as a {@link Strategy} sees it before one move.
 *
 * @param graph with the cells of all riders taken
 * @param pitch the pixels from one cell to the next
 * @param cell where the bot stands
 * @param exits the moves that it can make, straight on first
 * @param rivals nearest first
 * @param framesLeft until the time limit
 */
record SearchPosition(
        CellGraph graph,
        int pitch,
        int cell,
        Heading heading,
        List<Exit> exits,
        List<Rival> rivals,
        int frame,
        int framesLeft) {
    /**
     * A move to a neighbouring cell.
     *
     * @param risky whether a rival could get in the way by turning
     */
    record Exit(Heading heading, int cell, boolean risky) {}

    /** Another rider, on the cell that best stands for its place. */
    record Rival(int rider, int cell, int speed) {}
}
