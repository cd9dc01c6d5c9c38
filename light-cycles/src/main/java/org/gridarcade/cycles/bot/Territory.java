package org.gridarcade.cycles.bot;

import java.util.List;

/**
 * Who reaches which crossings first (a Voronoi partition). Each side spreads from its riders at its own speed, and
 * where two arrive together, the rival is taken to win.
 */
final class Territory {
    /** A crossing counts as gone this long before a closing edge reaches it, to leave time to ride on from it. */
    private static final int EDGE_MARGIN_FRAMES = 10;

    /** Riders who spread together. */
    static final class Side {
        private final long[] frontier = new long[Lattice.ROWS];
        private final long[] claimed = new long[Lattice.ROWS];
        private int speed;
        private int pixelsToSpend;

        /** The crossings that the side reaches first. */
        long[] claimed() {
            return claimed;
        }

        private boolean isSpreading() {
            return speed > 0;
        }
    }

    final Side own = new Side();
    final Side mates = new Side();
    final Side rivals = new Side();

    private final Lattice lattice;
    private final CycleForecast forecast;
    private final long[] unclaimed;

    Territory(Lattice lattice, CycleForecast forecast) {
        this.lattice = lattice;
        this.forecast = forecast;
        unclaimed = lattice.freeWithin(forecast.edgeInset(EDGE_MARGIN_FRAMES));
    }

    /** Adds a rider, unless its crossing has been claimed. A side spreads as fast as its fastest. */
    void place(Side side, Pixel crossing, int speed) {
        if (lattice.contains(unclaimed, crossing)) {
            lattice.add(crossing, side.frontier);
            lattice.add(crossing, side.claimed);
            side.speed = Math.max(side.speed, speed);
            for (int row = 0; row < Lattice.ROWS; row++) {
                unclaimed[row] &= ~side.frontier[row];
            }
        }
    }

    /** Lets everyone who has been placed ride for some frames, or until nobody gets any further. */
    void spread(int frames) {
        int framesPerStep = 2;
        List<Side> sides = List.of(rivals, mates, own);
        for (int frame = 0;
                frame < frames && (own.isSpreading() || rivals.isSpreading() || mates.isSpreading());
                frame += framesPerStep) {
            if (forecast.hasClosingEdge() && frame % 8 == 0) {
                lattice.keepWithin(forecast.edgeInset(frame + 2 * EDGE_MARGIN_FRAMES), unclaimed);
            }
            for (Side side : sides) {
                side.pixelsToSpend += side.speed * framesPerStep;
                for (; side.pixelsToSpend >= lattice.pitch(); side.pixelsToSpend -= lattice.pitch()) {
                    if (!lattice.advance(side.frontier, unclaimed, side.claimed)) {
                        side.speed = 0;
                    }
                }
            }
        }
    }
}
