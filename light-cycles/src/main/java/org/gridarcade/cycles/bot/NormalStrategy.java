package org.gridarcade.cycles.bot;

import java.util.Random;
import org.gridarcade.cycles.bot.Outlook.Exit;

/** The normal mind. It takes the move that leaves it nearest to the most cells, and never thinks of the reply. */
final class NormalStrategy implements Strategy {
    private static final int PITCH = 24;
    private static final int SPEED = 6;

    // What sways it besides territory, each counted in cells.
    private static final int LIKING_FOR_STRAIGHTS = 12;
    private static final int LIKING_FOR_WALLS = 2;
    private static final int FEAR_OF_RISK = 100;
    private static final int WHIM = 4;

    private final Random random;
    private final Voronoi voronoi = new Voronoi();
    private final Chambers chambers = new Chambers(voronoi);

    NormalStrategy(Random random) {
        this.random = random;
    }

    @Override
    public int pitch() {
        return PITCH;
    }

    @Override
    public Move choose(Outlook outlook) {
        Exit best = outlook.exits().get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Exit exit : outlook.exits()) {
            double appeal = appeal(outlook, exit);
            if (appeal > most) {
                most = appeal;
                best = exit;
            }
        }
        return new Move(best.heading(), SPEED);
    }

    private double appeal(Outlook outlook, Exit exit) {
        Board board = outlook.board();
        board.take(exit.cell());
        voronoi.divide(board, exit.cell(), outlook.rivals());
        boolean contested = chambers.measure(board, exit.cell(), Voronoi.ME).contested();
        board.free(exit.cell());
        int cells = voronoi.myCells();
        double appeal = cells - LIKING_FOR_WALLS * board.exitCount(exit.cell());
        if (exit.heading() == outlook.heading()) {
            appeal += contested ? Math.min(LIKING_FOR_STRAIGHTS, cells / 4) : 1;
        }
        return appeal + (contested ? WHIM * random.nextDouble() : 0) - (exit.risky() ? FEAR_OF_RISK : 0);
    }
}
