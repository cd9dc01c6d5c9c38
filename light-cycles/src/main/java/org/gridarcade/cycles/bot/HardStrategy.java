package org.gridarcade.cycles.bot;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.bot.Outlook.Exit;
import org.gridarcade.cycles.bot.Outlook.Rival;
import org.gridarcade.cycles.rules.Grid;

/** The hard mind. It fights for territory at full speed, and once sealed in fills its room at a pace that lasts. */
final class HardStrategy implements Strategy {
    private static final int PITCH = 20;
    private static final int FIGHT_BUDGET = 50_000;
    private static final int FILLING_BUDGET = 12_000;

    /** It gathers speed over the first seconds, so that nobody is boxed in before they have set off. */
    private static final int FRAMES_PER_GEAR = 10;

    /** However slow a rival is now, it may speed up. */
    private static final double LEAST_RIVAL_PACE = 0.6;

    /** The share of its room that the bot counts on being able to fill. */
    private static final double SURE_SHARE = 0.8;

    private final Voronoi voronoi = new Voronoi();
    private final Chambers chambers = new Chambers(voronoi);

    @Override
    public int pitch() {
        return PITCH;
    }

    @Override
    public Move choose(Outlook outlook) {
        Optional<Rival> foe = nearestInReach(outlook);
        if (foe.isPresent()) {
            int speed = Math.min(1 + outlook.frame() / FRAMES_PER_GEAR, Grid.MAX_SPEED);
            return new Move(fight(outlook, foe.get(), new Budget(FIGHT_BUDGET)).heading(), speed);
        }
        return new Move(fill(outlook, new Budget(FILLING_BUDGET)).heading(), lastingSpeed(outlook));
    }

    /** The rival with the shortest ride to this bot; none if the bot is sealed in. */
    Optional<Rival> nearestInReach(Outlook outlook) {
        Board board = outlook.board();
        voronoi.divide(board, outlook.cell(), List.of());
        Optional<Rival> nearest = Optional.empty();
        int least = Integer.MAX_VALUE;
        for (Rival rival : outlook.rivals()) {
            for (int exits = board.exits(rival.cell()); exits != 0; exits = Board.rest(exits)) {
                int cell = board.through(rival.cell(), exits);
                if (voronoi.owner(cell) == Voronoi.ME && voronoi.distance(cell) < least) {
                    least = voronoi.distance(cell);
                    nearest = Optional.of(rival);
                }
            }
        }
        return nearest;
    }

    Exit fight(Outlook outlook, Rival foe, Budget budget) {
        double pace = Math.max(LEAST_RIVAL_PACE, (double) foe.speed() / Grid.MAX_SPEED);
        return new Fight(outlook, foe, pace, voronoi, chambers, budget).bestExit();
    }

    Exit fill(Outlook outlook, Budget budget) {
        return new Filling(outlook, chambers, budget).bestExit();
    }

    /**
     * The highest speed that should outlast every rival, or else the time limit. It is never below the slowest rival's,
     * or two such bots would slow each other down to a crawl.
     */
    private int lastingSpeed(Outlook outlook) {
        double framesToLast = 1;
        int slowest = Grid.MAX_SPEED;
        for (Rival rival : outlook.rivals()) {
            int speed = Math.max(1, rival.speed());
            framesToLast = Math.max(framesToLast, (double) pixelsLeft(outlook.board(), rival.cell()) / speed);
            slowest = Math.min(slowest, speed);
        }
        double lasting =
                SURE_SHARE * pixelsLeft(outlook.board(), outlook.cell()) / Math.min(framesToLast, outlook.framesLeft());
        return (int) Math.max(slowest, Math.min(lasting, Grid.MAX_SPEED));
    }

    private int pixelsLeft(Board board, int cell) {
        return PITCH * chambers.movesAlone(board, cell);
    }
}
