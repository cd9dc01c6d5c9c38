package org.gridarcade.cycles.playback;

import org.gridarcade.cycles.rules.Grid;

/** How much of the grid is in the picture, from the most to the least. */
public enum Zoom {
    WHOLE_GRID(Grid.SIZE),
    WIDE(240),
    MEDIUM(120),
    CLOSE(60),
    CLOSEST(30);

    private final int pixelsAcross;

    Zoom(int pixelsAcross) {
        this.pixelsAcross = pixelsAcross;
    }

    public int pixelsAcross() {
        return pixelsAcross;
    }

    /** The zoom some steps closer, or further away if they are negative. It stops at either end. */
    @SuppressWarnings("EnumOrdinal") // The constants are in order of closeness.
    public Zoom closer(int steps) {
        return values()[Math.max(0, Math.min(values().length - 1, ordinal() + steps))];
    }
}
