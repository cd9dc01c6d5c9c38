package org.gridarcade.cycles.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Deals random start positions: apart from each other and the edges, each with a clear run ahead. */
public final class Starts {
    private static final int RIDER_GAP = 150;
    private static final int EDGE_GAP = 100;
    private static final int CLEAR_RUN = 100;

    /** Facing an edge only 100 pixels off is within the rules, but leaves too little time to react. */
    private static final int OPEN_GRID_AHEAD = 300;

    private static final int TRIES_PER_DEAL = 200;

    private static final List<Heading> HEADINGS = List.of(Heading.values());

    private Starts() {}

    public static List<CycleState> deal(int riders, Random random) {
        if (riders > Grid.MAX_RIDERS) {
            throw new IllegalArgumentException("a game has up to ten riders");
        }
        List<CycleState> starts = new ArrayList<>();
        // The first places may leave no room for the last, so a deal that drags on begins again.
        while (starts.size() < riders) {
            starts.clear();
            for (int tries = 0; tries < TRIES_PER_DEAL && starts.size() < riders; tries++) {
                CycleState start = anywhere(starts.size(), random);
                if (facesOpenGrid(start) && starts.stream().allMatch(other -> areApart(start, other))) {
                    starts.add(start);
                }
            }
        }
        return List.copyOf(starts);
    }

    private static CycleState anywhere(int rider, Random random) {
        int x = EDGE_GAP + random.nextInt(Grid.SIZE - 2 * EDGE_GAP);
        int y = EDGE_GAP + random.nextInt(Grid.SIZE - 2 * EDGE_GAP);
        return CycleState.parked(rider, x, y, HEADINGS.get(random.nextInt(HEADINGS.size())));
    }

    private static boolean facesOpenGrid(CycleState start) {
        Wall run = runAhead(start, OPEN_GRID_AHEAD);
        return Grid.contains(run.lastX(), run.lastY());
    }

    private static boolean areApart(CycleState a, CycleState b) {
        Wall run = runAhead(a, CLEAR_RUN);
        Heading heading = b.heading();
        return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y())) >= RIDER_GAP
                && IntStream.rangeClosed(0, CLEAR_RUN)
                        .noneMatch(i -> run.covers(b.x() + heading.dx() * i, b.y() + heading.dy() * i));
    }

    private static Wall runAhead(CycleState start, int pixels) {
        return new Wall(start.x(), start.y(), start.heading(), pixels + 1);
    }
}
