package org.gridarcade.cycles.playback;

import java.util.OptionalInt;

/**
 * What part of the grid a replay shows.
 *
 * @param followed the rider who is marked on the whole grid, and in the middle of a close-up
 */
public record Camera(OptionalInt followed, Zoom zoom) {
    public static final Camera OVERVIEW = new Camera(OptionalInt.empty(), Zoom.WHOLE_GRID);

    public Camera following(int rider) {
        return new Camera(OptionalInt.of(rider), zoom);
    }

    public Camera withZoom(Zoom other) {
        return new Camera(followed, other);
    }

    public boolean follows(int rider) {
        return followed.equals(OptionalInt.of(rider));
    }

    public boolean isCloseUp() {
        return followed.isPresent() && zoom != Zoom.WHOLE_GRID;
    }
}
