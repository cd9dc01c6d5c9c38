package org.gridarcade.gt2048.paint;

import java.util.List;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Position;
import org.gridarcade.gt2048.rules.Slide;

/** One move in motion: the tiles slide, then merged ones swell as the new one appears. The game does not wait. */
public record Animation(GT2048Board before, Slide slide, GT2048Board after) {
    public static final long MILLIS = 160;

    private static final long SLIDE_MILLIS = 90;

    /** The tiles this long after the move. */
    public List<Sprite> at(long millis) {
        if (millis >= MILLIS) {
            return Sprite.of(after);
        }
        if (millis >= SLIDE_MILLIS) {
            return Sprite.of(after).stream()
                    .map(tile -> new Sprite(tile.value(), tile.row(), tile.column(), growthAt(tile.position())))
                    .toList();
        }
        // Eases out: the slide starts fast, so that the first frame after a key already shows movement.
        double left = 1 - (double) millis / SLIDE_MILLIS;
        double way = 1 - left * left;
        return slide.paths().stream()
                .map(path -> new Sprite(
                        before.cell(path.from()).value(),
                        path.from().row() + way * (path.to().row() - path.from().row()),
                        path.from().column()
                                + way * (path.to().column() - path.from().column()),
                        0))
                .toList();
    }

    /** Counts the tiles that slid here: none is the new tile, drawn smaller, and two a merge, drawn larger. */
    private int growthAt(Position position) {
        long arrivals = slide.paths().stream()
                .filter(path -> path.to().equals(position))
                .count();
        return (int) arrivals - 1;
    }
}
