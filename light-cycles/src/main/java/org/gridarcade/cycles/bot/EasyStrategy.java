package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.bot.SearchPosition.Exit;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/** The easy bot. It rides like a newcomer: long straights, turns towards open space, and now and then a blunder. */
final class EasyStrategy implements Strategy {
    private static final int PITCH = 24;
    private static final int SPEED = 4;

    /** It makes no blunders at first, so that a new player has time to find the keys. */
    private static final int CAREFUL_FRAMES = 15 * Grid.FRAMES_PER_SECOND;

    /** After that, the chance that it misses a turn at a wall grows by this much a frame. */
    private static final double MISS_CHANCE_PER_FRAME = 0.006 / Grid.FRAMES_PER_SECOND;

    private static final double CHANCE_OF_IDLE_TURN = 0.08;
    private static final double CHANCE_OF_EARLY_TURN = 0.25;
    private static final double CHANCE_OF_OVERLOOKING_A_TRAP = 0.3;

    /** With a wall this many cells ahead or fewer, it is likelier to turn. */
    private static final int NEAR_WALL_CELLS = 3;

    /** Exits with space for this many moves count as equally safe. */
    private static final int ENOUGH_SPACE = 80;

    private final Random random;
    private final Voronoi voronoi = new Voronoi();

    EasyStrategy(Random random) {
        this.random = random;
    }

    @Override
    public int pitch() {
        return PITCH;
    }

    @Override
    public Tactics tactics() {
        return Tactics.NONE;
    }

    @Override
    public Decision choose(SearchPosition position) {
        boolean careless = position.frame() > CAREFUL_FRAMES;
        int ahead = freeCells(position, position.heading());
        if (ahead == 0 && happens(MISS_CHANCE_PER_FRAME * (position.frame() - CAREFUL_FRAMES))) {
            return new Decision(position.heading(), SPEED);
        }
        List<Exit> exits = careless && happens(CHANCE_OF_OVERLOOKING_A_TRAP) ? position.exits() : safest(position);
        boolean wantsToTurn = happens(ahead <= NEAR_WALL_CELLS ? CHANCE_OF_EARLY_TURN : CHANCE_OF_IDLE_TURN);
        Heading way = exits.get(0).heading();
        if (wantsToTurn || way != position.heading()) {
            way = randomOpenExit(position, exits);
        }
        return new Decision(way, SPEED);
    }

    /** A random exit, weighted towards those with a long clear run. */
    private Heading randomOpenExit(SearchPosition position, List<Exit> exits) {
        Heading best = position.heading();
        double longest = -1;
        for (Exit exit : exits) {
            double view = freeCells(position, exit.heading()) * random.nextDouble();
            if (view > longest) {
                longest = view;
                best = exit.heading();
            }
        }
        return best;
    }

    private List<Exit> safest(SearchPosition position) {
        List<Integer> spaces =
                position.exits().stream().map(exit -> space(position, exit)).toList();
        int most = spaces.stream().max(Integer::compare).orElseThrow();
        return position.exits().stream()
                .filter(exit -> spaces.get(position.exits().indexOf(exit)) == most)
                .toList();
    }

    private int space(SearchPosition position, Exit exit) {
        CellGraph graph = position.graph();
        graph.take(exit.cell());
        voronoi.divide(graph, exit.cell(), position.rivals());
        graph.free(exit.cell());
        return Math.min(voronoi.myCells(), ENOUGH_SPACE) / (exit.risky() ? 2 : 1);
    }

    private static int freeCells(SearchPosition position, Heading heading) {
        CellGraph graph = position.graph();
        int count = 0;
        for (int cell = position.cell(); graph.hasExit(cell, heading); cell = graph.neighbour(cell, heading)) {
            count++;
        }
        return count;
    }

    private boolean happens(double chance) {
        return random.nextDouble() < chance;
    }
}
