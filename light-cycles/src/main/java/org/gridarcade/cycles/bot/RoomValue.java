package org.gridarcade.cycles.bot;

/**
 * What room is worth to a rider. On a grid that stays as it is, that is the square root of its area, since the first of
 * it matters most. Where the edge closes in, it is the number of frames that the room will last.
 *
 * @param firstLook how many frames ahead a closing edge is first looked at
 */
record RoomValue(Lattice lattice, CycleForecast forecast, int firstLook) {
    /** Less than any room is worth. */
    static final double NO_ROOM = -1e5;

    /** A team mate's room counts nearly as a rider's own, so that neither gains by taking the other's. */
    private static final double MATES_SHARE = 0.8;

    private static final int LOOK_STEP_FRAMES = 60;
    private static final int MAX_LOOK_FRAMES = 1400;
    private static final double SOFTNESS_FRAMES = 150;

    /** So much room counts whenever it will go, so that a rider does not enter a dead end on its way. */
    private static final int NEAR_ROOM = 15_000;

    /** The pixels that a rider at top speed uses up in a frame, with some waste. */
    private static final double ROOM_PER_FRAME = 130;

    /**
     * A rider's room, less a share of its rivals'. Its own counts mostly by the largest part that is one and three
     * crossings clear of any wall, so that it neither frays its room nor cuts it in two.
     */
    double of(Territory territory, double aggression) {
        long[] claimed = territory.own.claimed();
        if (Lattice.count(claimed) == 0) {
            return NO_ROOM;
        }
        long[] core = lattice.largestPart(lattice.inner(claimed));
        long[] heart = lattice.largestPart(lattice.inner(lattice.inner(core)));
        return (of(claimed) + 3 * of(core) + 5 * of(heart)) / 9
                + MATES_SHARE * of(territory.mates.claimed())
                - aggression * of(territory.rivals.claimed());
    }

    private double of(long[] room) {
        return forecast.hasClosingEdge() ? framesThatItLasts(room.clone()) : Math.sqrt(lattice.area(room));
    }

    /**
     * Room lasts no longer than until the edge reaches any one square around the centre, and what lies inside that has
     * been used up. The least of those times is taken softly, so that room near the centre always counts a little.
     */
    private double framesThatItLasts(long[] room) {
        int area = lattice.area(room);
        double near = Math.min(area, NEAR_ROOM) / ROOM_PER_FRAME;
        double sum = 0;
        for (int later = firstLook; later < MAX_LOOK_FRAMES; later += LOOK_STEP_FRAMES) {
            if (area > 0) {
                lattice.keepWithin(forecast.edgeInset(later), room);
                area = lattice.area(room);
            }
            sum += Math.exp(-(later + area / ROOM_PER_FRAME) / SOFTNESS_FRAMES);
        }
        // Scaled so that no room at all lasts no frames.
        return -SOFTNESS_FRAMES * Math.log(sum * -Math.expm1(-LOOK_STEP_FRAMES / SOFTNESS_FRAMES)) - firstLook + near;
    }
}
