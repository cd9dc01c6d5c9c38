package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;

/**
 * The room that a rider can reach, as the crossings of one lattice. The lattice stays put while the rider moves, so
 * that the count falls only when room is really lost, and a gap between its lines is never taken for a way on.
 */
final class Home {
    private final Pixel anchor;
    private final int pitch;
    private Lattice lattice;
    private long[] region;

    Home(CycleForecast forecast, int pitch) {
        this.pitch = pitch;
        anchor = forecast.position();
        lattice = forecast.lattice(anchor, pitch, anchor);
        region = lattice.regionOf(anchor);
    }

    int pitch() {
        return pitch;
    }

    int crossings() {
        return Lattice.count(region);
    }

    int area() {
        return lattice.area(region);
    }

    boolean contains(CycleState cycle, CycleForecast forecast) {
        return forecast.crossingsNear(Pixel.of(cycle), lattice).anyMatch(this::contains)
                || forecast.crossingFor(Pixel.of(cycle), cycle.heading(), lattice)
                        .filter(this::contains)
                        .isPresent();
    }

    private boolean contains(Pixel crossing) {
        return lattice.contains(region, crossing);
    }

    /** The shortest ride along a heading that ends on one of the lattice's lines. */
    int pixelsToLine(Pixel from, Heading heading) {
        int offset = (anchor.x() - from.x()) * heading.dx() + (anchor.y() - from.y()) * heading.dy();
        return 1 + Math.floorMod(offset - 1, pitch);
    }

    /** Draws the walls as they are now. */
    void update(CycleForecast forecast) {
        lattice = forecast.lattice(anchor, pitch, anchor);
    }

    /** The largest part that is still in reach after a move. */
    long[] regionAfter(Move move, CycleForecast forecast) {
        Wall laid = forecast.position().wall(move.heading(), move.pixels());
        Lattice after = lattice.with(laid);
        if (pitch > 1) {
            after.closeNarrowLanes();
        }
        long[] best = new long[Lattice.ROWS];
        for (Pixel crossing : forecast.crossingsNearEndOf(laid, after)) {
            if (contains(crossing) && !after.contains(best, crossing)) {
                long[] part = after.regionOf(crossing);
                best = Lattice.count(part) > Lattice.count(best) ? part : best;
            }
        }
        return best;
    }

    /** Leaves out what lies in narrow lanes or behind them, and says whether the best of the room is still in. */
    boolean keepWideRoom(CycleForecast forecast) {
        int best = Lattice.count(lattice.largestPart(lattice.inner(region)));
        region = regionAfter(new Move(forecast.cycle().heading(), 0, 0), forecast);
        return crossings() >= best;
    }

    void shrinkTo(long[] part) {
        region = part;
    }
}
