package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.bot.Outlook.Exit;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/** The easy mind. It rides like a newcomer: long straights, turns towards open space, and now and then a blunder. */
final class EasyStrategy implements Strategy {
    private static final int PITCH = 24;
    private static final int SPEED = 4;

    /** It makes no blunders at first, so that a new player has time to find the keys. */
    private static final int CAREFUL_FRAMES = 15 * Grid.FRAMES_PER_SECOND;

    /** Then it tires: the chance that it misses a turn at a wall grows by this much a frame. */
    private static final double TIRING = 0.006 / Grid.FRAMES_PER_SECOND;

    private static final double CHANCE_OF_IDLE_TURN = 0.08;
    private static final double CHANCE_OF_EARLY_TURN = 0.25;
    private static final double CHANCE_OF_OVERLOOKING_A_TRAP = 0.3;

    /** A wall this many cells ahead begins to worry it. */
    private static final int NEAR = 3;

    /** Any way with room for this many moves looks good enough. */
    private static final int ROOM_ENOUGH = 80;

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
    public Move choose(Outlook outlook) {
        boolean careless = outlook.frame() > CAREFUL_FRAMES;
        int ahead = freeCells(outlook, outlook.heading());
        if (ahead == 0 && happens(TIRING * (outlook.frame() - CAREFUL_FRAMES))) {
            return new Move(outlook.heading(), SPEED);
        }
        List<Exit> exits = careless && happens(CHANCE_OF_OVERLOOKING_A_TRAP) ? outlook.exits() : safest(outlook);
        boolean wantsToTurn = happens(ahead <= NEAR ? CHANCE_OF_EARLY_TURN : CHANCE_OF_IDLE_TURN);
        Heading way = exits.get(0).heading();
        if (wantsToTurn || way != outlook.heading()) {
            way = openLooking(outlook, exits);
        }
        return new Move(way, SPEED);
    }

    /** One of the exits, and the longer the view that way, the likelier. */
    private Heading openLooking(Outlook outlook, List<Exit> exits) {
        Heading best = outlook.heading();
        double longest = -1;
        for (Exit exit : exits) {
            double view = freeCells(outlook, exit.heading()) * random.nextDouble();
            if (view > longest) {
                longest = view;
                best = exit.heading();
            }
        }
        return best;
    }

    private List<Exit> safest(Outlook outlook) {
        List<Integer> rooms =
                outlook.exits().stream().map(exit -> room(outlook, exit)).toList();
        int most = rooms.stream().max(Integer::compare).orElseThrow();
        return outlook.exits().stream()
                .filter(exit -> rooms.get(outlook.exits().indexOf(exit)) == most)
                .toList();
    }

    private int room(Outlook outlook, Exit exit) {
        Board board = outlook.board();
        board.take(exit.cell());
        voronoi.divide(board, exit.cell(), outlook.rivals());
        board.free(exit.cell());
        return Math.min(voronoi.myCells(), ROOM_ENOUGH) / (exit.risky() ? 2 : 1);
    }

    private static int freeCells(Outlook outlook, Heading heading) {
        Board board = outlook.board();
        int count = 0;
        for (int cell = outlook.cell(); board.hasExit(cell, heading); cell = board.neighbour(cell, heading)) {
            count++;
        }
        return count;
    }

    private boolean happens(double chance) {
        return random.nextDouble() < chance;
    }
}
